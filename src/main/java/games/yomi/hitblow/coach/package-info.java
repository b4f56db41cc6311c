/** Hints and reviews for hit and blow, as records. */
@NullMarked
package games.yomi.hitblow.coach;

import org.jspecify.annotations.NullMarked;
