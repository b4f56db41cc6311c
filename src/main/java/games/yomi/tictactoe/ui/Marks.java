package games.yomi.tictactoe.ui;

import games.yomi.screen.Style;
import games.yomi.tictactoe.Mark;

/** How marks are drawn. Unlike ○ and ×, these two have the same width in every terminal. */
final class Marks {
    private Marks() {}

    static String plain(Mark mark) {
        return mark == Mark.O ? "〇" : "✕";
    }

    static String styled(Mark mark) {
        return (mark == Mark.O ? Style.BLUE : Style.BAD).on(plain(mark));
    }
}
