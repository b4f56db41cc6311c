package games.yomi.tictactoe.ui;

import games.yomi.game.Lists;
import games.yomi.screen.Messages;
import games.yomi.tictactoe.Cell;
import games.yomi.tictactoe.coach.Flaw;
import games.yomi.tictactoe.coach.Flaw.Fork;
import games.yomi.tictactoe.solver.MoveReview;
import java.util.List;

/**
 * A flaw in words.
 *
 * @param kind what the statistics count it as
 * @param key its sentence, whose arguments are the played cell, the best cell, the opponent's mark and then the details
 */
record FlawView(String kind, String key, List<Object> details) {
    static FlawView of(Flaw flaw) {
        if (flaw instanceof Flaw.MissedWin) {
            return view("missed-win", "flaw.missed-win");
        }
        if (flaw instanceof Flaw.MissedBlock missed) {
            return view("missed-block", "flaw.missed-block", missed.threat());
        }
        if (flaw instanceof Flaw.AllowedFork allowed) {
            String key = allowed.byBlocking() ? "flaw.forced-fork" : "flaw.allowed-fork";
            return view("allowed-fork", key, details(allowed.fork()));
        }
        if (flaw instanceof Flaw.AllowedForcedWin allowed) {
            return view(
                    "allowed-attack",
                    "flaw.allowed-attack",
                    allowed.first(),
                    allowed.fork().cell());
        }
        if (flaw instanceof Flaw.MissedFork missed) {
            return view("missed-fork", "flaw.missed-fork", details(missed.fork()));
        }
        if (flaw instanceof Flaw.MissedForcedWin missed) {
            return missed.fork()
                    .map(fork -> view("missed-attack", "flaw.missed-attack", fork.cell()))
                    .orElse(view("missed-attack", "flaw.missed-long-attack"));
        }
        if (flaw instanceof Flaw.SlowerWin slower) {
            return view("slower-win", "flaw.slower-win", details(slower.lengths()));
        }
        if (flaw instanceof Flaw.QuickerLoss quicker) {
            return view(
                    "quicker-loss",
                    "flaw.quicker-loss",
                    details(quicker.lengths(), quicker.fork().cell()));
        }
        if (flaw instanceof Flaw.IgnoredLine ignored) {
            return view("weak-cell", "flaw.ignored-line", ignored.marks());
        }
        if (flaw instanceof Flaw.UnbuiltLine unbuilt) {
            return view("weak-cell", "flaw.unbuilt-line", unbuilt.marks());
        }
        if (flaw instanceof Flaw.FewerLines fewer) {
            return view("weak-cell", "flaw.fewer-lines", fewer.played(), fewer.best());
        }
        return view("weak-cell", flaw instanceof Flaw.UnprovedDraw ? "flaw.unproved-draw" : "flaw.emptier-lines");
    }

    String sentence(MoveReview review, Messages messages) {
        List<Object> move =
                List.of(review.cell(), review.best(), Marks.styled(review.mark().other()));
        return messages.text(key, Lists.concat(move, details).toArray());
    }

    private static FlawView view(String kind, String key, Object... details) {
        return new FlawView(TicTacToeModule.NAME + "." + kind, key, List.of(details));
    }

    private static Object[] details(Fork fork) {
        return new Object[] {fork.cell(), fork.threats().get(0), fork.threats().get(1)};
    }

    private static Object[] details(MoveReview.Lengths lengths, Cell... more) {
        return Lists.concat(List.of(lengths.quicker(), lengths.slower(), lengths.exact() ? 1 : 0), List.of(more))
                .toArray();
    }
}
