package games.yomi.screen;

import games.yomi.game.GameReason;
import games.yomi.game.Normaliser;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.Optional;
import java.util.function.Supplier;

/** Reads lines of any length in constant memory, which {@link java.io.BufferedReader} does not. */
public final class LineInput {
    private static final int END = -1;
    private static final char UNDECODABLE = '\uFFFD';

    private final Reader reader;
    private final Device device;
    private final Output output;
    private final char[] buffer = new char[8192];
    private int position;
    private int filled;
    private int previous;

    /** The output is flushed before each wait, so that a script sees an answer before it must send more. */
    public LineInput(InputStream in, Device device, Output output) {
        this.reader = new InputStreamReader(in, device.inputCharset());
        this.device = device;
        this.output = output;
    }

    /** The next line, or empty at the end of input. A line that is too long is skipped whole and refused. */
    public Optional<String> next() {
        int c = read();
        if (c == '\n' && previous == '\r') {
            c = read();
        }
        if (c == END) {
            return Optional.empty();
        }
        StringBuilder line = new StringBuilder();
        for (; c != END && c != '\n' && c != '\r'; c = read()) {
            if (line.length() <= Normaliser.MAX_LINE) {
                line.append((char) c);
            }
        }
        previous = c;
        String text = Normaliser.withinLimit(line.toString());
        if (text.indexOf(UNDECODABLE) >= 0) {
            throw GameReason.NOT_UTF8.refuse();
        }
        return Optional.of(text);
    }

    /** The answer to a prompt, hidden as it is typed if it is a secret. A script needs no new prompt for a blank line. */
    Optional<String> answer(Prompt prompt, boolean skipBlank) {
        Supplier<Optional<String>> reading = skipBlank ? this::nextWithText : this::next;
        return prompt.masked() ? device.withoutEcho(reading) : reading.get();
    }

    private Optional<String> nextWithText() {
        Optional<String> line = next();
        while (line.isPresent() && Normaliser.normalise(line.get()).isEmpty()) {
            line = next();
        }
        return line;
    }

    private int read() {
        if (position == filled) {
            output.flush();
            try {
                filled = reader.read(buffer);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
            position = 0;
        }
        return filled == END ? END : buffer[position++];
    }
}
