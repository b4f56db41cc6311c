package games.yomi.game;

/** Who the person plays against. */
public enum Versus {
    HUMAN,
    EASY,
    NORMAL,
    BEST;

    /** The level of a computer opponent. */
    public Level level() {
        return switch (this) {
            case EASY -> Level.EASY;
            case NORMAL -> Level.NORMAL;
            case BEST -> Level.BEST;
            case HUMAN -> throw new IllegalStateException("A person has no level");
        };
    }
}
