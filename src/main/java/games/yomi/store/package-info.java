/** Saved games on disk. Nothing here knows the rules of any game. */
@NullMarked
package games.yomi.store;

import org.jspecify.annotations.NullMarked;
