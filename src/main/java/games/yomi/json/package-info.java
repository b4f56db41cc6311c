/** Writing records as JSON, and reading JSON strictly. */
@NullMarked
package games.yomi.json;

import org.jspecify.annotations.NullMarked;
