package games.yomi.hitblow.ui;

import games.yomi.game.Lists;
import games.yomi.hitblow.Clue;
import games.yomi.hitblow.Code;
import games.yomi.hitblow.Guesses;
import games.yomi.hitblow.Score;
import games.yomi.screen.Columns;
import games.yomi.screen.Style;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * One side's guesses as rows of tiles.
 *
 * @param heading lines above the rows, such as whose they are
 * @param open whether a guess is awaited, which then has an empty row
 * @param asked a guess that has no score yet
 * @param marked the numbers of the guesses to highlight
 */
record GuessRows(List<String> heading, Guesses guesses, boolean open, Optional<Code> asked, Set<Integer> marked) {
    private static final int MOST_TRIES_SHOWN = 12;

    static GuessRows of(Guesses guesses, boolean open) {
        return new GuessRows(List.of(), guesses, open, Optional.empty(), Set.of());
    }

    GuessRows under(List<String> lines) {
        return new GuessRows(lines, guesses, open, asked, marked);
    }

    GuessRows asking(Optional<Code> guess) {
        return new GuessRows(heading, guesses, open, guess, marked);
    }

    GuessRows marking(Set<Integer> numbers) {
        return new GuessRows(heading, guesses, open, asked, numbers);
    }

    GuessRows closed() {
        return new GuessRows(heading, guesses, false, Optional.empty(), marked);
    }

    /** The rows that it takes to show every guess. */
    int height() {
        return heading.size() + guesses.count() + (open ? 1 : 0);
    }

    /** The rows that it would like, with one for each try that is left. */
    int fullHeight() {
        int tries = open ? Math.min(guesses.rules().tries(), MOST_TRIES_SHOWN) : 0;
        return Math.max(height(), heading.size() + tries);
    }

    /** The width of a row with a guess in it, so that the first guess moves nothing. */
    int width(CodeTiles.Size size) {
        int digits = guesses.rules().digits();
        Code code = new Code("1".repeat(digits), guesses.rules().alphabet());
        return Columns.width(row(guesses.count() + 1, new Clue(code, new Score(digits, 0)), size, false));
    }

    /** At most so many lines. Where they are too few, the oldest guesses give way, as many as on the taller side, unless they are marked. */
    List<String> draw(CodeTiles.Size size, int room, boolean spaced, int tallest) {
        List<String> rows = new ArrayList<>();
        int shown = Math.max(1, room - heading.size());
        int last = Math.max(height(), Math.min(fullHeight(), room)) - heading.size();
        int first = Math.max(1, tallest - heading.size() - shown + 1);
        for (int number : marked) {
            first = Math.min(first, number);
        }
        for (int number = first; number <= Math.min(last, first + shown - 1); number++) {
            if (spaced && !rows.isEmpty()) {
                rows.add("");
            }
            rows.add(
                    number <= guesses.count()
                            ? row(number, guesses.clues().get(number - 1), size, !spaced && number % 2 == 0)
                            : waiting(number, size));
        }
        return Lists.concat(heading, rows);
    }

    private String waiting(int number, CodeTiles.Size size) {
        boolean next = number == guesses.count() + 1;
        if (next && asked.isPresent()) {
            return label(number, size) + tiles(false).code(asked.get(), size) + "  " + Style.STRONG.on("?");
        }
        return label(number, size) + CodeTiles.blanks(guesses.rules().digits(), size, next);
    }

    private CodeTiles tiles(boolean shaded) {
        return new CodeTiles(guesses.rules().alphabet(), guesses.notes(), shaded);
    }

    private String row(int number, Clue clue, CodeTiles.Size size, boolean shaded) {
        String pegs = CodeTiles.pegs(clue.score(), clue.guess().length(), size);
        return label(number, size)
                + tiles(shaded).code(clue.guess(), size)
                + switch (size) {
                    case LARGE -> "  " + pegs + "  ";
                    case MEDIUM -> "  " + pegs + " ";
                    case SMALL -> " " + pegs + " ";
                    case TINY -> " ";
                }
                + HitBlowView.text(clue.score());
    }

    private String label(int number, CodeTiles.Size size) {
        if (marked.contains(number)) {
            return Style.SELECTED.on(Columns.right(number + ">", size == CodeTiles.Size.TINY ? 2 : 3));
        }
        return Style.FAINT.on(Columns.right(number + " ", size == CodeTiles.Size.TINY ? 2 : 3));
    }
}
