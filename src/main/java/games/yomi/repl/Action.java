package games.yomi.repl;

import games.yomi.game.Names;

/** The entries in a game's record that every game shares. Any other entry is a move, which the game itself reads. */
enum Action {
    HINT,
    UNDO,
    GIVEUP;

    /** The entry as it is saved. */
    String text() {
        return Names.of(this);
    }
}
