package games.yomi.tictactoe.solver;

import games.yomi.game.SearchOptions;
import games.yomi.tictactoe.Cell;
import games.yomi.tictactoe.Mark;
import games.yomi.tictactoe.TicTacToeBoard;
import games.yomi.tictactoe.TicTacToeRules;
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
 * <p>Arguments: the folder, and then the files to write, such as {@code 8x4-4.txt}. With none it tries every board.
 */
public final class BookMaker {
    // With longer lines so many later positions are costly that only the first moves are proved.
    private static final int LONGEST_LINE_FOLLOWED = 4;

    // A proof contains the proofs of the positions that follow, so after one this cheap they are taken to be easy too.
    private static final long EASY_PROOF = Analysis.NORMAL_BUDGET / 20;

    private final Set<String> seen = new HashSet<>();
    private final SortedSet<String> lines = new TreeSet<>();

    private BookMaker() {}

    public static void main(String[] args) throws IOException {
        for (TicTacToeRules rules : BoundedProof.boardsInReach()) {
            String name = OpeningBook.fileName(rules);
            boolean isWanted = args.length == 1 || List.of(args).contains(name);
            String book = isWanted && rules.width() >= rules.height() ? make(rules) : "";
            if (!book.isEmpty()) {
                Files.writeString(Path.of(args[0], name), book);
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
        if (analysis.value() == Value.UNKNOWN) {
            BoundedProof.of(form).ifPresent(proof -> add(form, proof));
        } else if (isOpening(board)
                || (analysis.value() != Value.LOSS && analysis.prover().work() > EASY_PROOF)) {
            follow(form, analysis.bestMoves());
        }
    }

    private void add(NormalForm form, Analysis proof) {
        long move = Long.lowestOneBit(proof.bestMoves());
        lines.add(OpeningBook.key(form) + proof.value() + " " + form.rules().cellAt(Bitboards.first(move)) + "\n");
        if (isOpening(form.board()) || proof.value() != Value.LOSS) {
            follow(form, move);
        }
    }

    private void follow(NormalForm form, long moves) {
        if (form.rules().line() <= LONGEST_LINE_FOLLOWED) {
            for (Cell move : form.board().rules().cellsOf(form.toReal(moves))) {
                visitReplies(form.board().place(move));
            }
        }
    }

    /** Whether this is best's first move. Even a lost one is followed, since the reply may be a mistake. */
    private static boolean isOpening(TicTacToeBoard board) {
        return board.cellSet(Mark.X) == 0;
    }
}
