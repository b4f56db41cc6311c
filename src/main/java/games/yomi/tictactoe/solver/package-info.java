/**
 * The tic-tac-toe engine: advice, reviews, puzzles and the computer's moves.
 *
 * <p>Start at {@code TicTacToeSolver}. {@code Analysis} chooses which questions to ask about a position, and
 * {@code Search} answers one: can the attacker force a line?
 *
 * <p>No board has more than 64 cells, so a set of cells is one {@code long} and a move is a set of one. The search
 * reuses mutable arrays, because a proof visits millions of positions.
 */
@NullMarked
package games.yomi.tictactoe.solver;

import org.jspecify.annotations.NullMarked;
