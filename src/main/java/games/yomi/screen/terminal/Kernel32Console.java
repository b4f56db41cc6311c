package games.yomi.screen.terminal;

import games.yomi.screen.Output;
import games.yomi.screen.Window;
import java.io.IOException;
import java.io.Writer;
import java.util.Arrays;
import java.util.OptionalInt;
import org.jline.nativ.Kernel32;
import org.jline.terminal.spi.SystemStream;

/** The real Windows console, through JLine's binding of kernel32.dll. */
final class Kernel32Console implements WindowsDevice.Console {
    @Override
    public OptionalInt mode(SystemStream stream) {
        int[] mode = new int[1];
        return Kernel32.GetConsoleMode(handle(stream), mode) == 0 ? OptionalInt.empty() : OptionalInt.of(mode[0]);
    }

    @Override
    public boolean setMode(SystemStream stream, int mode) {
        return Kernel32.SetConsoleMode(handle(stream), mode) != 0;
    }

    @Override
    public Writer writer(SystemStream stream) {
        return new Writer() {
            @Override
            public void write(char[] text, int offset, int length) throws IOException {
                char[] part = Arrays.copyOfRange(text, offset, offset + length);
                if (Kernel32.WriteConsoleW(handle(stream), part, length, new int[1], 0) == 0) {
                    throw new IOException(Kernel32.getLastErrorMessage());
                }
            }

            @Override
            public void flush() {}

            @Override
            public void close() {}
        };
    }

    /** JLine binds only the output code page, but {@code chcp} sets the one for input to the same. */
    @Override
    public int codePage() {
        return Kernel32.GetConsoleOutputCP();
    }

    @Override
    public Window window() {
        Kernel32.CONSOLE_SCREEN_BUFFER_INFO info = new Kernel32.CONSOLE_SCREEN_BUFFER_INFO();
        return Kernel32.GetConsoleScreenBufferInfo(handle(SystemStream.Output), info) == 0
                ? Window.USUAL
                : new Window(info.windowWidth(), info.windowHeight());
    }

    private static long handle(SystemStream stream) {
        return Kernel32.GetStdHandle(
                switch (stream) {
                    case Input -> Kernel32.STD_INPUT_HANDLE;
                    case Output -> Kernel32.STD_OUTPUT_HANDLE;
                    case Error -> Kernel32.STD_ERROR_HANDLE;
                });
    }
}
