/** Hit and blow's flags, menus, views and JSON, behind one module. */
@NullMarked
package games.yomi.hitblow.ui;

import org.jspecify.annotations.NullMarked;
