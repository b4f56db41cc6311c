/** The branch-and-bound search that proves a guess best. */
@NullMarked
package games.yomi.hitblow.solver.exact;

import org.jspecify.annotations.NullMarked;
