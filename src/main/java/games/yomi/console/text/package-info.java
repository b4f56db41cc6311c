/** Words, widths and colours: the materials of every screen. */
@NullMarked
package games.yomi.console.text;

import org.jspecify.annotations.NullMarked;
