package games.yomi.hitblow.ui;

import games.yomi.game.Lists;
import games.yomi.screen.Picture;
import games.yomi.screen.Window;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;

/**
 * A page of a review: guesses as tiles, and what is said of them. The words come first when room is short.
 *
 * @param extra more lines for a given width, shown only where they leave the guesses a quarter of the rows
 */
record GuessPage(GuessRows rows, List<String> text, IntFunction<List<String>> extra) implements Picture {
    @Override
    public List<String> lines() {
        return draw(Window.USUAL);
    }

    @Override
    public List<String> draw(Window room) {
        List<String> below = room.wrap(text);
        List<String> more = room.wrap(extra.apply(room.columns() - 1));
        if (Math.min(rows.height(), room.rows() / 4) + below.size() + more.size() <= room.rows()) {
            below = Lists.concat(below, more);
        }
        if (rows.height() + below.size() < room.rows()) {
            below = Lists.concat(List.of(""), below);
        }
        int height = Math.max(1, Math.min(rows.height(), room.rows() - below.size()));
        GuessPicture guesses = new GuessPicture(List.of(), List.of(rows), Optional.empty(), false);
        return Lists.concat(guesses.draw(new Window(room.columns(), height)), below);
    }
}
