package games.yomi.console;

import games.yomi.game.Seats;

/** How much a finished game counts for in the statistics. */
public enum Standing {
    /** It may set records and make or break a streak. */
    RANKED,
    /** It counts as played and perhaps won, and no more. */
    CASUAL,
    /** It is not counted at all. */
    PRACTICE;

    /** A player who chose the seed may know what is coming. */
    public static Standing of(Seeding seeding) {
        return seeding.chosen() ? CASUAL : RANKED;
    }

    /** The standing of a game of two sides. */
    public static Standing of(Seats seats, Seeding seeding) {
        return seats.hasComputer() ? of(seeding) : CASUAL;
    }
}
