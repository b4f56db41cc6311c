package games.yomi.game;

import java.util.Optional;

/** Who the person plays against. */
public enum Versus {
    HUMAN,
    EASY,
    NORMAL,
    HARD,
    BEST;

    /** The level of a computer opponent; empty for a person. */
    public Optional<Level> level() {
        return Names.find(Level.class, Names.of(this));
    }
}
