package games.yomi.game;

/** How hard a solver works. It is counted in work and never by the clock, so answers repeat on any machine. */
public enum Effort {
    /** Looks one move ahead. */
    QUICK,
    /** Uses the opening books and searches for about a second at most. */
    NORMAL,
    /** Searches until the answer is proved, without the books. */
    PROVE
}
