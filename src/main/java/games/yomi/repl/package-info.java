/** The one game loop, series of games and menus, and the interfaces through which a game joins them. */
@NullMarked
package games.yomi.repl;

import org.jspecify.annotations.NullMarked;
