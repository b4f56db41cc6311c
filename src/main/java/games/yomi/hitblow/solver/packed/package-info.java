/** Codes as numbers, which the solver can list and score by the billion. */
@NullMarked
package games.yomi.hitblow.solver.packed;

import org.jspecify.annotations.NullMarked;
