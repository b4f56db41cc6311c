package games.yomi.hitblow.ui;

import games.yomi.game.Side;
import games.yomi.hitblow.Turn;
import games.yomi.repl.Players;
import games.yomi.screen.Columns;
import games.yomi.screen.Picture;
import games.yomi.screen.Style;
import games.yomi.screen.Window;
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
        return lines(Integer.MAX_VALUE);
    }

    @Override
    public List<String> draw(Window room) {
        return lines(room.rows());
    }

    @Override
    public Picture still() {
        return Picture.of(lines());
    }

    /** The heading and the newest rows. */
    private List<String> lines(int rows) {
        int shown = Math.min(turns.size(), Math.max(1, rows - heading.size()));
        List<String> lines = new ArrayList<>(heading);
        for (Turn turn : turns.subList(turns.size() - shown, turns.size())) {
            lines.add(Style.FAINT.on(Columns.right(String.valueOf(turn.number()), 3)) + "  " + nameCell(turn.side())
                    + Style.STRONG.on(turn.clue().guess().digits()) + "  "
                    + HitBlowView.text(turn.clue().score()));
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
