package games.yomi.screen.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import games.yomi.command.Environment;
import games.yomi.screen.Device;
import games.yomi.screen.LineInput;
import games.yomi.screen.Output;
import games.yomi.screen.Window;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.StringWriter;
import java.io.Writer;
import java.nio.charset.Charset;
import java.time.Clock;
import java.time.ZoneOffset;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import org.jline.terminal.spi.SystemStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WindowsDeviceTest {
    private static final Map<SystemStream, Integer> USUAL_MODES =
            Map.of(SystemStream.Input, 0x1f7, SystemStream.Output, 3, SystemStream.Error, 3);

    private static final class FakeConsole implements WindowsDevice.Console {
        final Map<SystemStream, Integer> modes = new HashMap<>(USUAL_MODES);
        final StringWriter shown = new StringWriter();
        int page = 437;
        boolean takesModes = true;

        @Override
        public OptionalInt mode(SystemStream stream) {
            return modes.containsKey(stream) ? OptionalInt.of(modes.get(stream)) : OptionalInt.empty();
        }

        @Override
        public boolean setMode(SystemStream stream, int mode) {
            return takesModes && modes.replace(stream, mode) != null;
        }

        @Override
        public Writer writer(SystemStream stream) {
            return shown;
        }

        @Override
        public int codePage() {
            return page;
        }

        @Override
        public Window window() {
            return Window.USUAL;
        }
    }

    private final FakeConsole console = new FakeConsole();
    private final ByteArrayOutputStream file = new ByteArrayOutputStream();

    @Test
    void aConsoleGetsCharactersAndAFileGetsUtf8() {
        console.modes.remove(SystemStream.Error);
        WindowsDevice device = new WindowsDevice(console);
        Output output = new Output(device.out(file), device.err(file), Output.Form.PLAIN);
        // Long enough for characters to straddle the ends of buffers.
        String text = "〇✕ 読み".repeat(5000);
        output.lines(List.of(text));
        output.error("誤り");
        assertThat(console.shown).hasToString(text + "\n");
        assertThat(file.toString(UTF_8)).isEqualTo("誤り\n");
        assertThat(device.errorIsTerminal()).isFalse();
    }

    @ParameterizedTest
    @CsvSource({"932,windows-31j,ヒント ｂ１①", "437,IBM437,é", "65001,UTF-8,ヒント"})
    void typedLinesAreReadInTheCodePageAndPipedOnesInUtf8(int page, String charset, String line) {
        console.page = page;
        assertThat(read(line.getBytes(Charset.forName(charset)))).isEqualTo(line);
        console.modes.remove(SystemStream.Input);
        assertThat(read(line.getBytes(UTF_8))).isEqualTo(line);
    }

    @Test
    void theFullScreenNeedsNoTermButAConsoleThatTakesEscapes() {
        assertThat(hasFullTerminal(new WindowsDevice(console), Map.of())).isTrue();
        assertThat(hasFullTerminal(new WindowsDevice(console), Map.of("TERM", "dumb")))
                .isFalse();
        assertThat(hasFullTerminal(new UnixDevice(), Map.of())).isFalse();
        console.takesModes = false;
        assertThat(hasFullTerminal(new WindowsDevice(console), Map.of("TERM", "xterm")))
                .isFalse();
    }

    @Test
    void aSecretIsNotEchoedAndTheConsoleIsLeftAsItWas() {
        WindowsDevice device = new WindowsDevice(console);
        assertThat(device.withoutEcho(() -> console.mode(SystemStream.Input))).hasValue(0x1f3);
        assertThat(console.modes).containsEntry(SystemStream.Input, 0x1f7).containsEntry(SystemStream.Output, 7);
        device.restore();
        assertThat(console.modes).isEqualTo(USUAL_MODES);
    }

    private String read(byte[] bytes) {
        Output output = new Output(file, file, Output.Form.PLAIN);
        return new LineInput(new ByteArrayInputStream(bytes), new WindowsDevice(console), output)
                .next()
                .orElseThrow();
    }

    private static boolean hasFullTerminal(Device device, Map<String, String> variables) {
        OutputStream nowhere = OutputStream.nullOutputStream();
        return new Environment(
                        InputStream.nullInputStream(),
                        nowhere,
                        nowhere,
                        variables,
                        Clock.systemUTC(),
                        () -> ZoneOffset.UTC,
                        true,
                        device)
                .hasFullTerminal();
    }
}
