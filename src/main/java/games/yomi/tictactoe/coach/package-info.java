/** Hints, reviews and exercises for tic-tac-toe, as records. */
@NullMarked
package games.yomi.tictactoe.coach;

import org.jspecify.annotations.NullMarked;
