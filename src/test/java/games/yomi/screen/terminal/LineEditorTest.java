package games.yomi.screen.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import games.yomi.screen.Prompt;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jline.terminal.Attributes;
import org.jline.terminal.Size;
import org.jline.terminal.Terminal;
import org.jline.terminal.impl.AbstractWindowsTerminal;
import org.jline.terminal.spi.SystemStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The editor on JLine's Windows terminal, which turns key events into the sequences that other terminals send. */
@Timeout(30)
class LineEditorTest {
    private static final int VK_LEFT = 0x25;
    private static final int VK_UP = 0x26;
    private static final int VK_DOWN = 0x28;

    private static final class Console extends AbstractWindowsTerminal<Integer> {
        Console() throws IOException {
            super(
                    null,
                    SystemStream.Output,
                    Writer.nullWriter(),
                    "test",
                    TerminalSession.prepareType(true),
                    UTF_8,
                    false,
                    SignalHandler.SIG_IGN,
                    0,
                    0,
                    0,
                    0);
        }

        void press(int... keys) throws IOException {
            for (int key : keys) {
                processKeyEvent(true, (short) key, '\0', 0);
            }
        }

        void type(String text) throws IOException {
            for (int i = 0; i < text.length(); i++) {
                processKeyEvent(true, (short) 0, text.charAt(i), 0);
            }
            slaveInputPipe.flush();
        }

        /** Leaves the signals of the JVM that runs the tests alone. */
        @Override
        public SignalHandler handle(Signal signal, SignalHandler handler) {
            return handlers.put(signal, handler);
        }

        @Override
        public Size getSize() {
            return Size.of(80, 24);
        }

        @Override
        public int getDefaultForegroundColor() {
            return -1;
        }

        @Override
        public int getDefaultBackgroundColor() {
            return -1;
        }

        @Override
        protected int getConsoleMode(Integer console) {
            return 0;
        }

        @Override
        protected void setConsoleMode(Integer console, int mode) {}

        @Override
        protected boolean processConsoleInput() {
            return false;
        }
    }

    private final Panel panel = new Panel();
    private final List<Terminal.Signal> raised = new ArrayList<>();
    private Console console;
    private LineEditor editor;

    @BeforeEach
    void open() throws IOException {
        console = new Console();
        console.enterRawMode();
        console.handle(Terminal.Signal.INT, raised::add);
        LineEditor.Owner owner = new LineEditor.Owner() {
            @Override
            public void paint(String prompt) {}

            @Override
            public void screenCleared() {}

            @Override
            public void mayHaveScrolled() {}
        };
        editor = new LineEditor(console, panel, owner, true, false);
    }

    @AfterEach
    void close() throws IOException {
        console.close();
    }

    @Test
    void arrowsGoToThePictureOnAnEmptyLineAndOtherwiseEdit() throws IOException {
        panel.show(new Grid(3), List.of());
        console.press(VK_DOWN, VK_DOWN, VK_LEFT);
        assertThat(line("\r")).isEqualTo("-1,2");
        console.type("ac");
        console.press(VK_LEFT);
        assertThat(line("b\r")).isEqualTo("abc");
    }

    @Test
    void withoutAUseInThePictureUpRecallsALine() throws IOException {
        assertThat(line("ヒント!!\r")).isEqualTo("ヒント!!");
        console.press(VK_UP);
        assertThat(line("\r")).isEqualTo("ヒント!!");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"\032", "\022", "\033[1;2P", "\033[3;7~", "\033[99;9~", "\033[[A", "\033z", "\u009b", "\u200b"})
    void aKeyWithNoUseDoesNothing(String key) throws IOException {
        assertThat(line("1" + key + "2\r")).isEqualTo("12");
    }

    @Test
    void wordsAreErasedAsInAShell() throws IOException {
        assertThat(line("one two three\033\177\001\033[3;5~\r")).isEqualTo(" two ");
    }

    @Test
    void ctrlCInterruptsAtAPromptAndBetweenPrompts() throws IOException {
        console.type("12\003");
        assertThat(editor.read(Prompt.of("", ""), "> ")).isEmpty();
        Attributes betweenPrompts = console.getAttributes();
        betweenPrompts.setLocalFlag(Attributes.LocalFlag.ISIG, true);
        console.setAttributes(betweenPrompts);
        console.type("\003");
        assertThat(raised).containsExactly(Terminal.Signal.INT, Terminal.Signal.INT);
    }

    @Test
    void anotherThreadCanLiftTheLineWhileItIsRead() throws IOException {
        assertThat(editor.withLineLifted(() -> {})).isFalse();
        console.type("12");
        CompletableFuture<String> line = CompletableFuture.supplyAsync(
                () -> editor.read(Prompt.of("", ""), "> ").orElseThrow());
        List<String> printed = new ArrayList<>();
        while (!editor.withLineLifted(() -> printed.add("review"))) {
            Thread.onSpinWait();
        }
        console.type("34\r");
        assertThat(line.join()).isEqualTo("1234");
        assertThat(printed).containsExactly("review");
    }

    private String line(String keys) throws IOException {
        console.type(keys);
        return editor.read(Prompt.of("", ""), "> ").orElseThrow();
    }
}
