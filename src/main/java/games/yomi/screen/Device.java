package games.yomi.screen;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import java.util.function.Supplier;

/** What the standard streams are attached to. The defaults describe pipes and files. */
public interface Device {
    Device PIPES = new Device() {};

    /** Whether standard output takes escape sequences, given {@code TERM} or else an empty string. */
    default boolean takesEscapes(String type) {
        return false;
    }

    default boolean errorIsTerminal() {
        return false;
    }

    default Charset inputCharset() {
        return UTF_8;
    }

    default Window window() {
        return Window.USUAL;
    }

    /** Takes the waiting input that the terminal has already echoed by itself. */
    default String takeEchoed() {
        return "";
    }

    /** Reads a secret: if standard input is a terminal, it does not show what is typed meanwhile. */
    default <T> T withoutEcho(Supplier<T> reading) {
        return reading.get();
    }
}
