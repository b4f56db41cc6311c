/** Saved games brought back: for resuming, reviews, the history and the statistics. */
@NullMarked
package games.yomi.console.archive;

import org.jspecify.annotations.NullMarked;
