/** Proved guesses for the first moves of each preset. */
@NullMarked
package games.yomi.hitblow.solver.book;

import org.jspecify.annotations.NullMarked;
