package games.yomi.jar;

import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Gives each test a shell in a fresh terminal. */
abstract class InTerminal {
    @TempDir
    Path home;

    PseudoTerminal terminal;

    @BeforeEach
    void open() throws Exception {
        terminal = new PseudoTerminal(home, 80, 24);
    }

    @AfterEach
    void close() {
        terminal.close();
    }
}
