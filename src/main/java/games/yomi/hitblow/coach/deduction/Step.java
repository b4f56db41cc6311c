package games.yomi.hitblow.coach.deduction;

import java.util.List;

/**
 * Facts that share one argument. Facts and clues are numbered from 1.
 *
 * @param number that of the first fact; the others follow on
 * @param clues the numbers of the clues that the argument uses
 * @param premises the numbers of the earlier facts that it uses
 * @param allClues the numbers of the clues that it rests on, directly or through those facts
 */
public record Step(
        int number,
        List<Fact> facts,
        Argument argument,
        List<Integer> clues,
        List<Integer> premises,
        List<Integer> allClues) {}
