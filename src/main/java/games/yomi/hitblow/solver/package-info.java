/** Hints, strategies, opponents and reviews for hit and blow. */
@NullMarked
package games.yomi.hitblow.solver;

import org.jspecify.annotations.NullMarked;
