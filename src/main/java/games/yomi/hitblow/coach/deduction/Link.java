package games.yomi.hitblow.coach.deduction;

import java.util.List;

/**
 * One inference: a count and some facts give more facts.
 *
 * @param full true if the given facts already reach the count, so that nothing else can add to it; false if they leave
 *     just enough to reach it, so that everything else must
 * @param given facts from earlier steps, from earlier links or supposed
 * @param settled the digits whose part in the count the given facts settle, such as those that must be blows
 * @param found empty in a contradiction, where the given facts exceed the count if {@code full} and else fall short
 */
public record Link(Count count, boolean full, List<Fact> given, List<Integer> settled, List<Fact> found) {}
