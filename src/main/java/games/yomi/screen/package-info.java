/** What the player sees: the screens, the messages, and the widgets that views draw with. */
@NullMarked
package games.yomi.screen;

import org.jspecify.annotations.NullMarked;
