/**
 * The one search: can the attacker force a line?
 *
 * <p>No board has more than 64 cells, so a set of cells is one {@code long} and a move is a set of one. The classes
 * here reuse mutable arrays, because a proof visits millions of positions.
 */
@NullMarked
package games.yomi.tictactoe.solver.proof;

import org.jspecify.annotations.NullMarked;
