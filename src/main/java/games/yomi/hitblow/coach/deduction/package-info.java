/** What the clues of hit and blow prove, one checkable step at a time. */
@NullMarked
package games.yomi.hitblow.coach.deduction;

import org.jspecify.annotations.NullMarked;
