/** The little that both games share. */
@NullMarked
package games.yomi.game;

import org.jspecify.annotations.NullMarked;
