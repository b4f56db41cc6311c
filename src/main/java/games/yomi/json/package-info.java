/** JSON objects, for scripts and for saved games. */
@NullMarked
package games.yomi.json;

import org.jspecify.annotations.NullMarked;
