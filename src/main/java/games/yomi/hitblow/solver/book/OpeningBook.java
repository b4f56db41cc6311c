package games.yomi.hitblow.solver.book;

import games.yomi.game.Names;
import games.yomi.hitblow.Code;
import games.yomi.hitblow.HitBlowRules;
import games.yomi.hitblow.Preset;
import games.yomi.hitblow.solver.packed.ChosenGuess;
import games.yomi.hitblow.solver.packed.ChosenGuess.Proved;
import games.yomi.hitblow.solver.packed.PackedRules;
import games.yomi.hitblow.solver.packed.Position;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Optional;

/**
 * The proved best guess for the first positions of a preset.
 *
 * <p>A line holds clues in their normal form, the guess, its total, the guesses in the longest game and, if there are
 * any, the secrets missed: {@code 0123=0,0 > 4456 1435 5}. One that starts with {@code hard} or {@code in 3} is for the
 * hard rule or that many tries. The text is searched as it is, which is quicker than parsing it for the few look-ups of
 * a game.
 */
public final class OpeningBook {
    static final int MOST_CLUES = 2;

    private final String text;

    /** The book for these rules, which is empty unless they are a preset's. */
    public OpeningBook(PackedRules rules) {
        Optional<Preset> preset = Preset.matching(rules.unpacked());
        this.text = preset.isPresent() ? '\n' + read(fileName(preset.get())) : "";
    }

    /** The proved guess, if any. A line without a deadline also serves any deadline that its longest game meets. */
    public Optional<ChosenGuess> lookUp(Position position) {
        if (text.isEmpty() || position.clues().size() > MOST_CLUES) {
            return Optional.empty();
        }
        NormalForm form = NormalForm.of(position.rules().unpacked(), position.clues());
        Optional<ChosenGuess> choice = find(head(position.withTriesLeft(HitBlowRules.NO_LIMIT), form), position, form);
        return choice.isEmpty() && position.hasDeadline() ? find(head(position, form), position, form) : choice;
    }

    private Optional<ChosenGuess> find(String head, Position position, NormalForm form) {
        int line = text.indexOf('\n' + head);
        if (line < 0) {
            return Optional.empty();
        }
        int start = line + 1 + head.length();
        String[] fields = text.substring(start, text.indexOf('\n', start)).split(" ", -1);
        if (position.hasDeadline() && Integer.parseInt(fields[2]) > position.triesLeft()) {
            return Optional.empty();
        }
        long guess = position.rules().pack(form.toReal(new Code(fields[0])));
        int missed = fields.length > 3 ? Integer.parseInt(fields[3]) : 0;
        return Optional.of(new ChosenGuess(guess, Long.parseLong(fields[1]), missed, Proved.MISSES_AND_TOTAL));
    }

    /** A position's line up to its guess. */
    static String head(Position position, NormalForm form) {
        return (position.rules().isHard() ? "hard " : "")
                + (position.hasDeadline() ? "in " + position.triesLeft() + " " : "")
                + form.text()
                + "> ";
    }

    static String fileName(Preset preset) {
        return Names.of(preset) + ".txt";
    }

    static String read(String fileName) {
        try (InputStream in = OpeningBook.class.getResourceAsStream(fileName)) {
            if (in == null) {
                throw new IllegalStateException("The jar lacks the opening book " + fileName);
            }
            return new String(in.readAllBytes(), StandardCharsets.US_ASCII);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
