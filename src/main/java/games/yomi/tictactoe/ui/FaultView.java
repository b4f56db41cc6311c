package games.yomi.tictactoe.ui;

import games.yomi.game.Lists;
import games.yomi.screen.Messages;
import games.yomi.tictactoe.Cell;
import games.yomi.tictactoe.coach.Fault;
import games.yomi.tictactoe.coach.Fault.Fork;
import games.yomi.tictactoe.solver.MoveReview;
import java.util.List;

/**
 * A fault in words.
 *
 * @param kind what the statistics count it as
 * @param key its sentence, whose arguments are the played cell, the best cell, the opponent's mark and then the details
 */
record FaultView(String kind, String key, List<Object> details) {
    static FaultView of(Fault fault) {
        if (fault instanceof Fault.MissedWin) {
            return view("missed-win", "fault.missed-win");
        }
        if (fault instanceof Fault.MissedBlock missed) {
            return view("missed-block", "fault.missed-block", missed.threat());
        }
        if (fault instanceof Fault.AllowedFork allowed) {
            String key = allowed.byBlocking() ? "fault.forced-fork" : "fault.allowed-fork";
            return view("allowed-fork", key, details(allowed.fork()));
        }
        if (fault instanceof Fault.AllowedForcedWin allowed) {
            return view(
                    "allowed-attack",
                    "fault.allowed-attack",
                    allowed.first(),
                    allowed.fork().cell());
        }
        if (fault instanceof Fault.MissedFork missed) {
            return view("missed-fork", "fault.missed-fork", details(missed.fork()));
        }
        if (fault instanceof Fault.MissedForcedWin missed) {
            return missed.fork()
                    .map(fork -> view("missed-attack", "fault.missed-attack", fork.cell()))
                    .orElse(view("missed-attack", "fault.missed-long-attack"));
        }
        if (fault instanceof Fault.SlowerWin slower) {
            return view("slower-win", "fault.slower-win", details(slower.lengths()));
        }
        if (fault instanceof Fault.QuickerLoss quicker) {
            return view(
                    "quicker-loss",
                    "fault.quicker-loss",
                    details(quicker.lengths(), quicker.fork().cell()));
        }
        if (fault instanceof Fault.IgnoredLine ignored) {
            return view("weak-cell", "fault.ignored-line", ignored.marks());
        }
        if (fault instanceof Fault.UnbuiltLine unbuilt) {
            return view("weak-cell", "fault.unbuilt-line", unbuilt.marks());
        }
        if (fault instanceof Fault.FewerLines fewer) {
            return view("weak-cell", "fault.fewer-lines", fewer.played(), fewer.best());
        }
        return view("weak-cell", fault instanceof Fault.UnprovedDraw ? "fault.unproved-draw" : "fault.emptier-lines");
    }

    String sentence(MoveReview review, Messages messages) {
        List<Object> move =
                List.of(review.cell(), review.best(), Marks.styled(review.mark().other()));
        return messages.text(key, Lists.concat(move, details).toArray());
    }

    private static FaultView view(String kind, String key, Object... details) {
        return new FaultView(TicTacToeModule.NAME + "." + kind, key, List.of(details));
    }

    private static Object[] details(Fork fork) {
        return new Object[] {fork.cell(), fork.threats().get(0), fork.threats().get(1)};
    }

    private static Object[] details(MoveReview.Lengths lengths, Cell... more) {
        return Lists.concat(List.of(lengths.quicker(), lengths.slower(), lengths.exact() ? 1 : 0), List.of(more))
                .toArray();
    }
}
