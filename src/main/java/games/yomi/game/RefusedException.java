package games.yomi.game;

/** Carries a {@link Refusal} from the rule that found it to the edge that reports it. */
public final class RefusedException extends RuntimeException {
    private final transient Refusal refusal;

    RefusedException(Refusal refusal) {
        // No stack trace: a typing mistake is routine, and a batch may hold a million.
        super(refusal.reason().name(), null, false, false);
        this.refusal = refusal;
    }

    public Refusal refusal() {
        return refusal;
    }
}
