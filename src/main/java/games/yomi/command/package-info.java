/** What a command is and is given, whether the launcher or a game provides it. */
@NullMarked
package games.yomi.command;

import org.jspecify.annotations.NullMarked;
