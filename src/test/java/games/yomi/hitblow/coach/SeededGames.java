package games.yomi.hitblow.coach;

import games.yomi.hitblow.Clue;
import games.yomi.hitblow.Code;
import games.yomi.hitblow.HitBlowJudge;
import games.yomi.hitblow.HitBlowRules;
import games.yomi.hitblow.Repeats;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Games for tests and benchmarks, played with the judge alone. */
public final class SeededGames {
    private SeededGames() {}

    public static List<Code> secrets(HitBlowRules rules) {
        List<String> codes = List.of("");
        for (int place = 0; place < rules.digits(); place++) {
            codes = codes.stream()
                    .flatMap(code -> IntStream.rangeClosed(rules.lowestDigit(), rules.highestDigit())
                            .filter(digit -> rules.repeats().inSecret() || !code.contains("" + digit))
                            .mapToObj(digit -> code + digit))
                    .toList();
        }
        return codes.stream().map(code -> new Code(code, rules.alphabet())).toList();
    }

    public static List<Code> fitting(List<Code> secrets, List<Clue> clues) {
        return secrets.stream()
                .filter(secret -> clues.stream().allMatch(clue -> clue.fits(secret)))
                .toList();
    }

    /** The clues after each guess, until one secret is left. Games alternate: guesses that fit, then any guesses. */
    public static List<List<Clue>> positions(HitBlowRules rules, int games, Random random) {
        List<Code> secrets = secrets(rules);
        List<List<Clue>> positions = new ArrayList<>();
        for (int game = 0; game < games; game++) {
            Code secret = rules.randomSecret(random);
            List<Clue> clues = new ArrayList<>();
            for (List<Code> left = secrets; left.size() > 1; left = fitting(left, clues)) {
                Code guess = game % 2 == 0 ? left.get(random.nextInt(left.size())) : anyGuess(rules, random);
                clues.add(new Clue(guess, HitBlowJudge.score(secret, guess)));
                positions.add(List.copyOf(clues));
            }
        }
        return positions;
    }

    public static Code anyGuess(HitBlowRules rules, Random random) {
        if (rules.repeats() != Repeats.GUESS_ONLY) {
            return rules.randomSecret(random);
        }
        return new Code(random.ints(rules.digits(), rules.lowestDigit(), rules.highestDigit() + 1)
                .mapToObj(String::valueOf)
                .collect(Collectors.joining()));
    }
}
