package games.yomi.hitblow.solver;

import games.yomi.hitblow.Clue;
import games.yomi.hitblow.Code;
import games.yomi.hitblow.HitBlowJudge;
import games.yomi.hitblow.HitBlowRules;
import games.yomi.hitblow.Score;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Best play straight from its definition: every allowed guess for every set, with no bound and no symmetry. A set of
 * codes has one bit for each legal guess.
 */
final class BruteForce {
    /** The secrets not found in time, and the guesses over all secrets, counting a missed one as found a guess late. */
    record Result(int missed, int total) {
        Result plus(Result other) {
            return new Result(missed + other.missed, total + other.total);
        }
    }

    private record State(BitSet secrets, BitSet allowed, int triesLeft) {}

    private static final int NO_DEADLINE = -1;
    private static final Comparator<Result> BEST_FIRST =
            Comparator.comparingInt(Result::missed).thenComparingInt(Result::total);

    private final HitBlowRules rules;
    private final List<Code> codes;
    /** For each guess, the codes that give it each score. */
    private final List<Collection<BitSet>> codesByScore = new ArrayList<>();

    private final Map<State, Result> results = new HashMap<>();

    BruteForce(HitBlowRules rules) {
        this.rules = rules;
        codes = Games.guesses(rules);
        for (Code guess : codes) {
            Map<Score, BitSet> byScore = new HashMap<>();
            for (int code = 0; code < codes.size(); code++) {
                byScore.computeIfAbsent(HitBlowJudge.score(codes.get(code), guess), score -> new BitSet())
                        .set(code);
            }
            codesByScore.add(byScore.values());
        }
    }

    Result best(List<Clue> clues, Deadline deadline) {
        return best(state(clues, deadline));
    }

    Result with(Code guess, List<Clue> clues, Deadline deadline) {
        State state = state(clues, deadline);
        return total(state, after(state, codes.indexOf(guess)));
    }

    private State state(List<Clue> clues, Deadline deadline) {
        return new State(
                setOf(Games.fitting(rules, clues)),
                setOf(Games.allowed(rules, clues)),
                deadline.isSet() ? deadline.triesLeft() : NO_DEADLINE);
    }

    private Result best(State state) {
        int size = state.secrets.cardinality();
        if (state.triesLeft == 0 || size == 1) {
            return new Result(state.triesLeft == 0 ? size : 0, size);
        }
        if (!results.containsKey(state)) {
            Result best = state.allowed.stream()
                    .mapToObj(guess -> after(state, guess))
                    .filter(next -> next.stream().noneMatch(part -> part.secrets.equals(state.secrets)))
                    .map(next -> total(state, next))
                    .min(BEST_FIRST)
                    .orElseThrow();
            results.put(state, best);
        }
        return results.get(state);
    }

    private Result total(State state, List<State> next) {
        Result result = new Result(0, state.secrets.cardinality());
        for (State part : next) {
            result = result.plus(best(part));
        }
        return result;
    }

    /** The states that a guess can lead to, leaving out a win. */
    private List<State> after(State state, int guess) {
        int triesLeft = state.triesLeft == NO_DEADLINE ? NO_DEADLINE : state.triesLeft - 1;
        List<State> next = new ArrayList<>();
        for (BitSet fitting : codesByScore.get(guess)) {
            if (!fitting.get(guess) && fitting.intersects(state.secrets)) {
                BitSet allowed = rules.hard() ? both(state.allowed, fitting) : state.allowed;
                next.add(new State(both(state.secrets, fitting), allowed, triesLeft));
            }
        }
        return next;
    }

    private BitSet setOf(List<Code> some) {
        BitSet set = new BitSet();
        some.forEach(code -> set.set(codes.indexOf(code)));
        return set;
    }

    private static BitSet both(BitSet first, BitSet second) {
        BitSet both = (BitSet) first.clone();
        both.and(second);
        return both;
    }
}
