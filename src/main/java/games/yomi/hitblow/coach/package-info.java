/** Teaches hit and blow. It returns records, and only the views make sentences of them. */
@NullMarked
package games.yomi.hitblow.coach;

import org.jspecify.annotations.NullMarked;
