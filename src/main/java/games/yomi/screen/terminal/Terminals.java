package games.yomi.screen.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;
import org.jline.utils.InfoCmp;

/** Opens the system terminal without probing it, which is slow and can swallow keys typed early. */
final class Terminals {
    private static final String TYPE = "yomi-ansi";

    // All that Yomi needs, and every terminal emulator understands it. So TERM needs no terminfo entry.
    private static final String CAPABILITIES = TYPE + ",\n"
            + "am, xenl, colors#8, cr=^M, cub1=^H, cud1=^J, cuf1=\\E[C, cuu1=\\E[A,\n"
            + "cub=\\E[%p1%dD, cuf=\\E[%p1%dC, cuu=\\E[%p1%dA, el=\\E[K, ed=\\E[J, clear=\\E[H\\E[J,\n"
            + "kmous=\\E[M, u6=\\E[%i%d;%dR, u7=\\E[6n,\n";

    private Terminals() {}

    static Terminal open() {
        InfoCmp.setLoadedInfoCmp(TYPE, CAPABILITIES);
        // The line editor reads Ctrl-C as a key; a signal as well would report it twice.
        System.setProperty("org.jline.terminal.softwareSignals", "false");
        try {
            return open(TerminalBuilder.PROP_PROVIDER_JNI);
        } catch (IllegalStateException noNativeLibrary) {
            // Driving stty works on more systems, but merely asking for it starts several processes.
            return open(TerminalBuilder.PROP_PROVIDER_EXEC);
        }
    }

    private static Terminal open(String provider) {
        try {
            return TerminalBuilder.builder()
                    .system(true)
                    .dumb(false)
                    .type(TYPE)
                    .provider(provider)
                    .graphemeCluster(false)
                    // The keyboard takes the signals that it needs; JLine would let SIGINT skip the shutdown hooks.
                    .nativeSignals(false)
                    .encoding(UTF_8)
                    .stdinEncoding(UTF_8)
                    .stdoutEncoding(UTF_8)
                    .build();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Whether typed input is waiting. In line mode, only whole lines count. */
    static boolean hasInput() {
        try {
            return System.in.available() > 0;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
