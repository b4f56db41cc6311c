package games.yomi.screen.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import games.yomi.screen.Device;
import games.yomi.screen.Window;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.function.Supplier;
import org.jline.nativ.CLibrary;
import org.jline.terminal.spi.SystemStream;

/** The standard streams on Linux and macOS. JLine's native library loads only when a question needs it. */
public final class UnixDevice implements Device {
    private static final int STANDARD_OUTPUT = 1;
    private static final int CTRL_D = 4;

    @Override
    public boolean takesEscapes(String type) {
        return !type.isEmpty();
    }

    @Override
    public boolean errorIsTerminal() {
        return TerminalSession.provider().isSystemStream(SystemStream.Error);
    }

    @Override
    public Window window() {
        if (!hasNativeLibrary()) {
            return Window.USUAL;
        }
        CLibrary.WinSize size = new CLibrary.WinSize();
        CLibrary.ioctl(STANDARD_OUTPUT, CLibrary.TIOCGWINSZ, size);
        return size.ws_col > 0 && size.ws_row > 0 ? new Window(size.ws_col, size.ws_row) : Window.USUAL;
    }

    /** It cannot load on a rare processor, or where programs may not run from the temporary folder. */
    static boolean hasNativeLibrary() {
        try {
            return CLibrary.TIOCGWINSZ != 0;
        } catch (LinkageError e) {
            return false;
        }
    }

    @Override
    public String takeEchoed() {
        ByteArrayOutputStream typed = new ByteArrayOutputStream();
        try {
            int next = 1;
            while (next > 0 && System.in.available() > 0) {
                // Ctrl-D is the end of input in line mode, and turns into a zero byte when that mode is left.
                next = System.in.read();
                typed.write(next > 0 ? next : CTRL_D);
            }
        } catch (IOException terminalGone) {
            typed.write(CTRL_D);
        }
        return typed.toString(UTF_8);
    }

    @Override
    public <T> T withoutEcho(Supplier<T> reading) {
        if (!TerminalSession.provider().isSystemStream(SystemStream.Input)) {
            return reading.get();
        }
        try (TerminalSession session = new TerminalSession(Runnable::run)) {
            session.stopEcho();
            return reading.get();
        }
    }
}
