/** Tic-tac-toe at the console: its match, its commands, and their text and JSON. */
@NullMarked
package games.yomi.console.tictactoe;

import org.jspecify.annotations.NullMarked;
