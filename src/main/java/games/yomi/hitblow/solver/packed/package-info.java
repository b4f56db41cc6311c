/** Codes packed into numbers, so that the solver can list and score them quickly. */
@NullMarked
package games.yomi.hitblow.solver.packed;

import org.jspecify.annotations.NullMarked;
