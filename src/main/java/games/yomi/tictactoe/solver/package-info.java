/** The tic-tac-toe engine: advice, reviews and the computer's moves. */
@NullMarked
package games.yomi.tictactoe.solver;

import org.jspecify.annotations.NullMarked;
