package games.yomi.hitblow.solver.book;

import games.yomi.game.Names;
import games.yomi.hitblow.Clue;
import games.yomi.hitblow.Code;
import games.yomi.hitblow.Preset;
import games.yomi.hitblow.solver.packed.Choice;
import games.yomi.hitblow.solver.packed.PackedRules;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;

/**
 * The proved best guess for every position of a preset with up to two clues.
 *
 * <p>A line holds clues in their normal form, the guess and its total: {@code 0123=0,0 > 4456 1435}. The text is
 * searched as it is, which is quicker than parsing it for the few look-ups of a game.
 */
public final class OpeningBook {
    static final int MOST_CLUES = 2;
    static final String ARROW = "> ";

    private final PackedRules rules;
    private final String text;

    /** The book for these rules, which is empty unless they are a preset's. */
    public OpeningBook(PackedRules rules) {
        this.rules = rules;
        Optional<Preset> preset = Preset.matching(rules.unpacked());
        this.text = preset.isPresent() ? '\n' + read(fileName(preset.get())) : "";
    }

    public Optional<Choice> lookUp(List<Clue> clues) {
        if (text.isEmpty() || clues.size() > MOST_CLUES) {
            return Optional.empty();
        }
        NormalForm form = NormalForm.of(rules.unpacked(), clues);
        String head = '\n' + form.text() + ARROW;
        int line = text.indexOf(head);
        if (line < 0) {
            return Optional.empty();
        }
        int guessStart = line + head.length();
        int guessEnd = guessStart + rules.places();
        Code guess = form.toReal(new Code(text.substring(guessStart, guessEnd)));
        long total = Long.parseLong(
                text.substring(guessEnd, text.indexOf('\n', guessEnd)).strip());
        return Optional.of(new Choice(rules.pack(guess), total, true));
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
