package games.yomi.screen.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import games.yomi.screen.Device;
import games.yomi.screen.Window;
import java.io.OutputStream;
import java.io.Writer;
import java.nio.charset.Charset;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Supplier;
import org.jline.terminal.spi.SystemStream;
import org.jline.utils.WriterOutputStream;

/**
 * The standard streams on Windows. A console gets its text as UTF-16, so its code page neither matters nor changes.
 * Pipes and files get UTF-8, as everywhere.
 */
public final class WindowsDevice implements Device {
    /** The console functions of Windows, which tests replace. */
    interface Console {
        /** The mode of a stream; empty if it is a pipe or a file. */
        OptionalInt mode(SystemStream stream);

        /** Returns whether the console accepted the mode. */
        boolean setMode(SystemStream stream, int mode);

        Writer writer(SystemStream stream);

        int codePage();

        Window window();
    }

    private static final int ECHO_INPUT = 0x4;
    private static final int PROCESSED_OUTPUT = 0x1;
    private static final int VIRTUAL_TERMINAL_OUTPUT = 0x4;
    private static final int UTF_8_CODE_PAGE = 65001;

    private final Console console;
    private final Map<SystemStream, Integer> originalModes = new EnumMap<>(SystemStream.class);
    private final boolean escapes;

    WindowsDevice(Console console) {
        this.console = console;
        for (SystemStream stream : SystemStream.values()) {
            console.mode(stream).ifPresent(mode -> originalModes.put(stream, mode));
        }
        // Consoles before Windows 10 refuse this mode, and get plain lines.
        Integer mode = originalModes.get(SystemStream.Output);
        escapes =
                mode != null && console.setMode(SystemStream.Output, mode | PROCESSED_OUTPUT | VIRTUAL_TERMINAL_OUTPUT);
    }

    /** The console of this process, restored at exit; empty if JLine's native library cannot load. */
    public static Optional<WindowsDevice> open() {
        try {
            WindowsDevice device = new WindowsDevice(new Kernel32Console());
            Runtime.getRuntime().addShutdownHook(new Thread(device::restore));
            return Optional.of(device);
        } catch (LinkageError noNativeLibrary) {
            return Optional.empty();
        }
    }

    /** Standard output: the console if it is one, and otherwise the given stream. */
    public OutputStream out(OutputStream redirected) {
        return stream(SystemStream.Output, redirected);
    }

    /** Standard error: the console if it is one, and otherwise the given stream. */
    public OutputStream err(OutputStream redirected) {
        return stream(SystemStream.Error, redirected);
    }

    @Override
    public boolean takesEscapes(String type) {
        return escapes;
    }

    @Override
    public boolean errorIsTerminal() {
        return originalModes.containsKey(SystemStream.Error);
    }

    /** Plain lines arrive from a console in its code page. The full screen reads keys instead, which are UTF-16. */
    @Override
    public Charset inputCharset() {
        int page = console.codePage();
        if (!originalModes.containsKey(SystemStream.Input) || page == UTF_8_CODE_PAGE) {
            return UTF_8;
        }
        // Where Java knows both, "ms932" is the Windows code page and "cp932" is IBM's.
        return Charset.forName((Charset.isSupported("ms" + page) ? "ms" : "cp") + page);
    }

    @Override
    public Window window() {
        return console.window();
    }

    @Override
    public <T> T withoutEcho(Supplier<T> reading) {
        OptionalInt mode = console.mode(SystemStream.Input);
        mode.ifPresent(usual -> console.setMode(SystemStream.Input, usual & ~ECHO_INPUT));
        try {
            return reading.get();
        } finally {
            mode.ifPresent(usual -> console.setMode(SystemStream.Input, usual));
        }
    }

    void restore() {
        originalModes.forEach(console::setMode);
    }

    private OutputStream stream(SystemStream stream, OutputStream redirected) {
        return originalModes.containsKey(stream) ? new WriterOutputStream(console.writer(stream), UTF_8) : redirected;
    }
}
