package games.yomi.hitblow;

/** What a side can do on its turn: name a code, score one, report both, or write in its notes. */
public sealed interface Move permits Code, Score, Clue, Note {}
