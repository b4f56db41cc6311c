package games.yomi.cli;

import games.yomi.console.Match;
import games.yomi.console.hitblow.HitBlowMatch;
import games.yomi.console.tictactoe.TicTacToeMatch;
import games.yomi.game.Names;
import games.yomi.store.SavedGame;
import java.util.Optional;

/** The games that Yomi has. */
enum GameName {
    HITBLOW,
    TICTACTOE;

    /** The match of a saved game; empty if the game is not one of these. */
    static Optional<Match<?>> restore(SavedGame saved) {
        return Names.find(GameName.class, saved.game()).map(game -> switch (game) {
            case HITBLOW -> HitBlowMatch.restore(saved);
            case TICTACTOE -> TicTacToeMatch.restore(saved);
        });
    }
}
