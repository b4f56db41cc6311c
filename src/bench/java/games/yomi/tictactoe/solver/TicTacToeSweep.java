package games.yomi.tictactoe.solver;

import games.yomi.game.Level;
import games.yomi.game.Seed;
import games.yomi.tictactoe.Cell;
import games.yomi.tictactoe.Outcome;
import games.yomi.tictactoe.TicTacToeBoard;
import games.yomi.tictactoe.TicTacToeRules;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

/**
 * Checks level best against effort prove, which reads no book: on the empty board, after every first move, and in
 * seeded games. Every move that the seed could pick is checked.
 *
 * <p>Arguments: the number of games a board, and then boards such as {@code 8x4,4}. With no boards it takes every shape
 * and line but 8x8,5, whose proofs are too long.
 */
public final class TicTacToeSweep {
    private static final int LONGEST_RANDOM_OPENING = 5;

    private enum Finding {
        KEPT,
        WIN_TO_DRAW,
        GIVEN_AWAY,
        UNSETTLED
    }

    private final Map<String, Value> provedValues = new HashMap<>();
    private final Map<Finding, Integer> findings = new EnumMap<>(Finding.class);

    private TicTacToeSweep() {}

    public static void main(String... args) {
        List<String> named = List.of(args).subList(1, args.length);
        TicTacToeSweep sweep = new TicTacToeSweep();
        BoundedProof.boardsInReach().stream()
                .filter(rules -> named.isEmpty() || named.contains(name(rules)))
                .forEach(rules -> sweep.checkBoard(rules, Integer.parseInt(args[0])));
    }

    private void checkBoard(TicTacToeRules rules, int games) {
        checkFirstMoves(rules);
        System.out.printf("%s: first moves %s%n", name(rules), findings);
        findings.clear();
        for (int game = 0; game < games; game++) {
            checkGame(rules, game % (LONGEST_RANDOM_OPENING + 1), new Seed(name(rules)).random("game " + game));
        }
        System.out.printf("%s: games %s%n", name(rules), findings);
        findings.clear();
    }

    /** Mirror images have the same normal form, so one of them stands for all. */
    private void checkFirstMoves(TicTacToeRules rules) {
        TicTacToeBoard empty = TicTacToeBoard.empty(rules);
        Symmetries symmetries = Symmetries.of(rules);
        check(empty);
        for (long rest = empty.emptySet(); rest != 0; rest &= ~symmetries.union(Long.lowestOneBit(rest))) {
            check(empty.place(rules.cellAt(Long.numberOfTrailingZeros(rest))));
        }
    }

    /** Best takes over after a random opening. Its rival is hard, but errs at times so that lost games turn again. */
    private void checkGame(TicTacToeRules rules, int openingMoves, Random random) {
        TicTacToeBoard board = TicTacToeBoard.empty(rules);
        for (int move = -openingMoves; !board.judge().isDecided(); move++) {
            if (move >= 0 && move % 2 == 0) {
                List<Cell> choices = check(board);
                board = board.place(choices.get(random.nextInt(choices.size())));
            } else {
                Level rival = move < 0 || random.nextInt(4) == 0 ? Level.EASY : Level.HARD;
                board = board.place(new Opponent(rival).move(board, random));
            }
        }
    }

    /** Counts what best's choices do to this position, and returns them. */
    private List<Cell> check(TicTacToeBoard board) {
        List<Cell> choices = board.rules().cellsOf(new TicTacToeSolver(board.rules()).bestMoves(board));
        Finding worst = choices.stream()
                .map(move -> judge(board, move))
                .max(Comparator.naturalOrder())
                .orElseThrow();
        findings.merge(worst, 1, Integer::sum);
        if (worst != Finding.KEPT) {
            System.out.printf("  %s in %s%n", worst, describe(board));
        }
        return choices;
    }

    private Finding judge(TicTacToeBoard board, Cell move) {
        Value forRival = value(board.place(move));
        if (forRival == Value.LOSS) {
            return Finding.KEPT;
        }
        Value before = value(board);
        if (before == Value.UNKNOWN || forRival == Value.UNKNOWN) {
            return Finding.UNSETTLED;
        }
        if (forRival == Value.WIN) {
            return before == Value.LOSS ? Finding.KEPT : Finding.GIVEN_AWAY;
        }
        return before == Value.DRAW ? Finding.KEPT : Finding.WIN_TO_DRAW;
    }

    private Value value(TicTacToeBoard board) {
        Outcome outcome = board.judge();
        if (outcome.isDecided()) {
            return outcome instanceof Outcome.Won ? Value.LOSS : Value.DRAW;
        }
        return provedValues.computeIfAbsent(describe(board), unused -> prove(board));
    }

    private static Value prove(TicTacToeBoard board) {
        return BoundedProof.of(NormalForm.of(board)).map(Analysis::value).orElse(Value.UNKNOWN);
    }

    private static String describe(TicTacToeBoard board) {
        NormalForm form = NormalForm.of(board);
        return name(form.rules()) + " " + OpeningBook.key(form);
    }

    private static String name(TicTacToeRules rules) {
        return rules.width() + "x" + rules.height() + "," + rules.line();
    }
}
