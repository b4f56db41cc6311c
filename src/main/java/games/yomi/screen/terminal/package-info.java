/** The full terminal, through JLine: line editing, arrow keys, the mouse, and redrawing in place. */
@NullMarked
package games.yomi.console.terminal;

import org.jspecify.annotations.NullMarked;
