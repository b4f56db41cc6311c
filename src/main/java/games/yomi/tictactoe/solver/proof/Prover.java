package games.yomi.tictactoe.solver.proof;

import games.yomi.game.SearchOptions;
import games.yomi.tictactoe.TicTacToeRules;

/** Answers questions about one board, and reuses what earlier answers proved. */
public final class Prover {
    private final long[] lines;
    private final Symmetries symmetries;
    private final Search search;

    public Prover(TicTacToeRules rules, SearchOptions options) {
        this.lines = rules.lines();
        this.symmetries = Symmetries.of(rules);
        this.search = new Search(new Table(), options.progress());
    }

    public Symmetries symmetries() {
        return symmetries;
    }

    /** How many positions all questions so far have visited. */
    public long work() {
        return search.work();
    }

    public Verdict ask(Question question, long allowance) {
        return allowance <= 0
                ? Verdict.UNKNOWN
                : search.run(Node.root(lines, question), question.attackerMoves(), allowance);
    }
}
