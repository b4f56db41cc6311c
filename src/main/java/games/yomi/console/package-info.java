/** The one loop that plays every game, and what a game must offer it. */
@NullMarked
package games.yomi.console;

import org.jspecify.annotations.NullMarked;
