/** The rules of hit and blow, and the state of a game in each mode. */
@NullMarked
package games.yomi.hitblow;

import org.jspecify.annotations.NullMarked;
