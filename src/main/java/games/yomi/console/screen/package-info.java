/** Where play happens: JSON lines, plain lines, or a terminal that redraws in place. */
@NullMarked
package games.yomi.console.screen;

import org.jspecify.annotations.NullMarked;
