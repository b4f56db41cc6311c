/** The rules of tic-tac-toe on boards from 3x3 to 8x8, and the state of a game. */
@NullMarked
package games.yomi.tictactoe;

import org.jspecify.annotations.NullMarked;
