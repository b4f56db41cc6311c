package games.yomi.hitblow.solver;

import static java.util.stream.Collectors.groupingBy;

import games.yomi.hitblow.Code;
import games.yomi.hitblow.HitBlowJudge;
import games.yomi.hitblow.HitBlowRules;
import games.yomi.hitblow.Score;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Best play straight from its definition: every guess for every set, with no bound and no symmetry. */
final class BruteForce {
    private final List<Code> guesses;
    private final Map<List<Code>, Integer> totals = new HashMap<>();

    BruteForce(HitBlowRules rules) {
        guesses = Games.guesses(rules);
    }

    int total(List<Code> secrets) {
        if (secrets.size() == 1) {
            return 1;
        }
        if (!totals.containsKey(secrets)) {
            int best = Integer.MAX_VALUE;
            for (Code guess : guesses) {
                Map<Score, List<Code>> parts = parts(secrets, guess);
                if (parts.size() > 1) {
                    best = Math.min(best, total(parts, guess));
                }
            }
            totals.put(secrets, best);
        }
        return totals.get(secrets);
    }

    int total(List<Code> secrets, Code guess) {
        return total(parts(secrets, guess), guess);
    }

    private int total(Map<Score, List<Code>> parts, Code guess) {
        int total = 0;
        for (List<Code> part : parts.values()) {
            total += part.size() + (part.contains(guess) ? 0 : total(part));
        }
        return total;
    }

    private static Map<Score, List<Code>> parts(List<Code> secrets, Code guess) {
        return secrets.stream().collect(groupingBy(secret -> HitBlowJudge.score(secret, guess)));
    }
}
