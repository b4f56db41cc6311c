package games.yomi.screen.terminal;

import games.yomi.game.Normaliser;
import games.yomi.screen.Prompt;
import java.util.function.Supplier;
import org.jline.reader.Highlighter;
import org.jline.reader.LineReader;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStringBuilder;
import org.jline.utils.AttributedStyle;

/** Marks each character that spoils the answer as it is typed. */
record TypingMarks(Supplier<Prompt> prompts, boolean coloured) implements Highlighter {
    @Override
    public AttributedString highlight(LineReader reader, String line) {
        AttributedStyle fault =
                coloured ? AttributedStyle.INVERSE.foreground(AttributedStyle.RED) : AttributedStyle.INVERSE;
        Prompt prompt = prompts.get();
        AttributedStringBuilder shown = new AttributedStringBuilder();
        String sound = "";
        for (int i = 0; i < line.length(); i = line.offsetByCodePoints(i, 1)) {
            String character = Character.toString(line.codePointAt(i));
            boolean fits = prompt.masked() || prompt.canBegin().test(Normaliser.normalise(sound + character));
            shown.append(character, fits ? AttributedStyle.DEFAULT : fault);
            sound = fits ? sound + character : sound;
        }
        return shown.toAttributedString();
    }
}
