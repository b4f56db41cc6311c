/** The launcher: flags in, wiring, exit status out. */
@NullMarked
package games.yomi.cli;

import org.jspecify.annotations.NullMarked;
