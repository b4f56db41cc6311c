package games.yomi.tictactoe.solver;

import games.yomi.game.SearchOptions;
import games.yomi.tictactoe.Cell;
import games.yomi.tictactoe.TicTacToeBoard;
import games.yomi.tictactoe.TicTacToeRules;
import games.yomi.tictactoe.solver.proof.Cells;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;

/**
 * Writes the opening books. It plays level best's move on both sides against every reply, and proves each position that
 * normal effort cannot settle.
 *
 * <p>Arguments: the folder, and then the files to write, such as {@code 8x4-4.txt}. With none it writes them all.
 */
public final class BookMaker {
    static final List<TicTacToeRules> BOARDS = List.of(
            new TicTacToeRules(8, 4, 4),
            new TicTacToeRules(7, 6, 4),
            new TicTacToeRules(8, 5, 4),
            new TicTacToeRules(7, 7, 4),
            new TicTacToeRules(8, 6, 4),
            new TicTacToeRules(8, 7, 4),
            new TicTacToeRules(8, 8, 4),
            new TicTacToeRules(8, 7, 5));

    // A proof contains the proofs of the positions that follow, so after one this cheap they are taken to be easy too.
    private static final long EASY_PROOF = Analysis.NORMAL_BUDGET / 4;

    private final Set<String> seen = new HashSet<>();
    private final SortedSet<String> lines = new TreeSet<>();

    private BookMaker() {}

    public static void main(String[] args) throws IOException {
        for (TicTacToeRules rules : BOARDS) {
            String name = OpeningBook.fileName(rules);
            if (args.length == 1 || List.of(args).contains(name)) {
                Files.writeString(Path.of(args[0], name), make(rules));
            }
        }
    }

    static String make(TicTacToeRules rules) {
        BookMaker maker = new BookMaker();
        TicTacToeBoard empty = TicTacToeBoard.empty(rules);
        maker.visit(empty);
        maker.visitReplies(empty);
        return String.join("", maker.lines);
    }

    private void visitReplies(TicTacToeBoard board) {
        if (!board.judge().isDecided()) {
            for (Cell reply : board.emptyCells()) {
                visit(board.place(reply));
            }
        }
    }

    private void visit(TicTacToeBoard board) {
        NormalForm form = NormalForm.of(board);
        if (board.judge().isDecided() || !seen.add(OpeningBook.key(form))) {
            return;
        }
        Analysis analysis = Analysis.withoutBook(form, SearchOptions.NORMAL);
        boolean isFirstMove = form.rules().cellCount() - board.emptyCells().size() <= 1;
        if (analysis.value() == Value.UNKNOWN) {
            BoundedProof.of(form).ifPresent(proof -> add(form, proof));
        } else if (isFirstMove || analysis.work() > EASY_PROOF) {
            follow(form, analysis.value(), analysis.bestMoves());
        }
    }

    private void add(NormalForm form, Analysis proof) {
        long move = Long.lowestOneBit(proof.bestMoves());
        lines.add(OpeningBook.key(form) + proof.value() + " " + form.rules().cellAt(Cells.first(move)) + "\n");
        follow(form, proof.value(), move);
    }

    /** A lost position has nothing to hold, and lines of five leave too many hard positions to follow. */
    private void follow(NormalForm form, Value value, long moves) {
        if (value != Value.LOSS && form.rules().line() < 5) {
            for (Cell move : form.board().rules().cellsOf(form.toReal(moves))) {
                visitReplies(form.board().place(move));
            }
        }
    }
}
