/** Good guesses for positions that are too large to prove. */
@NullMarked
package games.yomi.hitblow.solver.estimate;

import org.jspecify.annotations.NullMarked;
