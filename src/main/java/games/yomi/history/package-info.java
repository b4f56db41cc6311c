/** The list of past games and their statistics. */
@NullMarked
package games.yomi.history;

import org.jspecify.annotations.NullMarked;
