package games.yomi.screen.terminal;

/** The player pressed Ctrl-C at a prompt. */
public final class Interruption extends RuntimeException {
    Interruption() {
        super(null, null, false, false);
    }
}
