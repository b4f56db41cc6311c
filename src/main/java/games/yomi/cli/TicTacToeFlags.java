package games.yomi.cli;

import games.yomi.console.Match;
import games.yomi.console.tictactoe.TicTacToeMatch;
import games.yomi.game.Side;
import games.yomi.game.Versus;
import games.yomi.tictactoe.Mark;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The flags that set up a game of tic-tac-toe. */
final class TicTacToeFlags {
    @Mixin
    final BoardFlags boardFlags = new BoardFlags();

    @Option(names = "--play", paramLabel = "o|x")
    @Nullable
    Mark mark;

    @Option(names = "--mouse")
    boolean mouse;

    Match<?> match(SeriesFlags series) {
        if (mark != null && series.versus == Versus.HUMAN) {
            throw UsageReason.FLAGS_CONFLICT.refuse("--play", "--vs human");
        }
        return new TicTacToeMatch(
                boardFlags.rules(), series.seeding(), series.seats(mark == null ? Side.FIRST : mark.side()));
    }
}
