package games.yomi.hitblow.coach.deduction;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * One term of a count: an unknown number about one digit, from 0 to {@link #size()}. Most are 0 or 1, such as whether
 * the digit is at some place.
 *
 * @param above for each value below the size, the facts that together say that the number is greater
 * @param atMost for each such value, the facts that together say that it is not
 */
record Term(int digit, List<List<Fact>> above, List<List<Fact>> atMost) {
    /** 1 if a digit is at a place. */
    static Term at(int digit, int place) {
        Fact fact = Fact.at(digit, place);
        return zeroOrOne(digit, List.of(fact), List.of(fact.negated()));
    }

    static Term zeroOrOne(int digit, List<Fact> ifOne, List<Fact> ifZero) {
        return new Term(digit, List.of(ifOne), List.of(ifZero));
    }

    /** The occurrences of a digit after the first {@code from}, up to the {@code to}th. */
    static Term occurrences(int digit, int from, int to) {
        List<List<Fact>> above = new ArrayList<>();
        List<List<Fact>> atMost = new ArrayList<>();
        for (int times = from + 1; times <= to; times++) {
            above.add(List.of(Fact.atLeast(digit, times)));
            atMost.add(List.of(Fact.atLeast(digit, times).negated()));
        }
        return new Term(digit, above, atMost);
    }

    int size() {
        return above.size();
    }

    /** The size minus this number. */
    Term complement() {
        return new Term(digit, reversed(atMost), reversed(above));
    }

    /** The least value that the known facts allow. */
    int least(Knowledge knowledge) {
        int least = 0;
        while (least < size() && knowledge.hasAll(above.get(least))) {
            least++;
        }
        return least;
    }

    /** The greatest value that the known facts allow. */
    int greatest(Knowledge knowledge) {
        int greatest = size();
        while (greatest > 0 && knowledge.hasAll(atMost.get(greatest - 1))) {
            greatest--;
        }
        return greatest;
    }

    private static List<List<Fact>> reversed(List<List<Fact>> list) {
        List<List<Fact>> copy = new ArrayList<>(list);
        Collections.reverse(copy);
        return copy;
    }
}
