/** Tic-tac-toe's flags, menus, views and JSON, behind one module. */
@NullMarked
package games.yomi.tictactoe.ui;

import org.jspecify.annotations.NullMarked;
