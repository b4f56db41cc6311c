package games.yomi.hitblow;

/** What a side does on its turn: it names a code, or scores one. */
public sealed interface Move permits Code, Score {}
