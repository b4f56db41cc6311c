package games.yomi.cli;

import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Gives each test a fresh {@link Yomi}. */
abstract class InProcess {
    @TempDir
    Path home;

    Yomi yomi;

    @BeforeEach
    void createProgram() {
        yomi = new Yomi(home);
    }
}
