package games.yomi.console.hitblow;

import games.yomi.console.Players;
import games.yomi.console.screen.Picture;
import games.yomi.console.text.Columns;
import games.yomi.console.text.Style;
import games.yomi.game.Side;
import games.yomi.hitblow.Turn;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The guesses so far, one row each. Columns have fixed widths, so a new row never moves the old ones.
 *
 * @param players the sides' names, where both guess
 */
record GuessTable(List<String> heading, List<Turn> turns, Optional<Players> players) implements Picture {
    @Override
    public List<String> lines() {
        return liveLines(Integer.MAX_VALUE);
    }

    /** The heading and the newest rows. */
    @Override
    public List<String> liveLines(int rows) {
        int shown = Math.min(turns.size(), Math.max(1, rows - heading.size()));
        List<String> lines = new ArrayList<>(heading);
        for (Turn turn : turns.subList(turns.size() - shown, turns.size())) {
            lines.add(Style.FAINT.on(Columns.right(String.valueOf(turn.number()), 3)) + "  " + nameCell(turn.side())
                    + Style.STRONG.on(turn.clue().guess().digits()) + "  "
                    + Scores.text(turn.clue().score()));
        }
        return lines;
    }

    private String nameCell(Side side) {
        if (players.isEmpty()) {
            return "";
        }
        String name = players.get().name(side);
        return Columns.left(name, Columns.width(players.get().name(side.other()))) + "  ";
    }
}
