/** Hit and blow at the console: its three modes, its commands, and their text and JSON. */
@NullMarked
package games.yomi.console.hitblow;

import org.jspecify.annotations.NullMarked;
