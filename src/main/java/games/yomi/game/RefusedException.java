package games.yomi.game;

import java.util.List;

/** Says why input was not accepted. The screen turns it into English or Japanese. */
public final class RefusedException extends RuntimeException {
    private final transient Reason reason;
    private final transient List<Object> arguments;

    RefusedException(Reason reason, List<Object> arguments) {
        // No stack trace: a typing mistake is routine, and a batch may hold a million.
        super(reason.name(), null, false, false);
        this.reason = reason;
        this.arguments = arguments;
    }

    public Reason reason() {
        return reason;
    }

    public List<Object> arguments() {
        return arguments;
    }
}
