/** The real terminal, through JLine: its modes and signals, line editing, the mouse, and redrawing in place. */
@NullMarked
package games.yomi.screen.terminal;

import org.jspecify.annotations.NullMarked;
