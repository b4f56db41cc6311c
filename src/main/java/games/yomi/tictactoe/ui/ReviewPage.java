package games.yomi.tictactoe.ui;

import games.yomi.game.Lists;
import games.yomi.screen.Columns;
import games.yomi.screen.Picture;
import games.yomi.screen.Window;
import java.util.List;

/**
 * A board with words about it.
 *
 * @param facts short lines, which stand beside the board in any window
 * @param sentences these stand beside the board in a wide window, and under it in a narrow one
 */
record ReviewPage(BoardPicture board, List<String> facts, List<String> sentences) implements Picture {
    private static final int GAP = 2;
    private static final int FACTS_WIDTH = 11;
    private static final int SENTENCES_WIDTH = 32;
    private static final int WIDE = 66;
    // Kept free even where they are not needed, so that the board is one size on every page.
    private static final int SENTENCE_ROWS = 3;

    @Override
    public List<String> lines() {
        return Lists.concat(board.lines(), Lists.concat(facts, sentences));
    }

    /** A narrow window has room for the board or for many sentences, but not for both. */
    @Override
    public List<String> draw(Window room) {
        if (room.columns() >= WIDE) {
            List<String> words = Lists.concat(Lists.append(facts, ""), sentences);
            return beside(room, SENTENCES_WIDTH, Lists.concat(List.of(""), words));
        }
        List<String> under = room.wrap(sentences);
        List<String> page = Lists.concat(beside(room.withoutRows(SENTENCE_ROWS), FACTS_WIDTH, facts), under);
        return room.holds(page) || under.size() <= SENTENCE_ROWS ? page : under;
    }

    /** The largest board that leaves the text so many columns. If even the smallest does not, the gap gives way. */
    private List<String> beside(Window room, int width, List<String> text) {
        int lastStart = room.columns() - 1 - width;
        List<String> tiles = board.draw(new Window(lastStart, room.rows()));
        int column = Math.max(Columns.width(tiles), Math.min(Columns.width(tiles) + GAP, lastStart));
        return Columns.sideBySide(tiles, column, new Window(room.columns() - column, room.rows()).wrap(text));
    }
}
