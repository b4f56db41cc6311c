package games.yomi.hitblow.solver;

import games.yomi.game.Effort;
import games.yomi.game.Progress;
import games.yomi.game.SearchOptions;
import games.yomi.hitblow.Clue;
import games.yomi.hitblow.Code;
import games.yomi.hitblow.HitBlowJudge;
import games.yomi.hitblow.HitBlowRules;
import games.yomi.hitblow.Repeats;
import games.yomi.hitblow.Score;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** Rules, codes and clues for the solver's tests, made without the solver. */
public final class Games {
    private Games() {}

    public static HitBlowRules rules(int digits, int symbols, Repeats repeats) {
        return new HitBlowRules(digits, symbols, repeats, HitBlowRules.NO_LIMIT);
    }

    public static SearchOptions options(Effort effort, int threads) {
        return new SearchOptions(effort, threads, Progress.NONE);
    }

    /** Reads clues such as {@code 0123=1,1 4567=0,2}. */
    public static List<Clue> clues(String text) {
        return Stream.of(text.split(" ", -1))
                .filter(clue -> !clue.isEmpty())
                .map(clue -> clue.split("[=,]", -1))
                .map(fields -> new Clue(
                        new Code(fields[0]), new Score(Integer.parseInt(fields[1]), Integer.parseInt(fields[2]))))
                .toList();
    }

    public static Clue clue(Code secret, Code guess) {
        return new Clue(guess, HitBlowJudge.score(secret, guess));
    }

    public static List<Code> secrets(HitBlowRules rules) {
        return codes(rules, rules.repeats().inSecret());
    }

    public static List<Code> guesses(HitBlowRules rules) {
        return codes(rules, rules.repeats().inGuess());
    }

    public static List<Code> fitting(HitBlowRules rules, List<Clue> clues) {
        return secrets(rules).stream().filter(secret -> fitsAll(secret, clues)).toList();
    }

    /** The guesses that the rules allow after some clues. */
    public static List<Code> allowed(HitBlowRules rules, List<Clue> clues) {
        return guesses(rules).stream()
                .filter(guess -> !rules.hard() || fitsAll(guess, clues))
                .toList();
    }

    public static boolean fitsAll(Code code, List<Clue> clues) {
        return clues.stream().allMatch(clue -> clue.fits(code));
    }

    public static HitBlowRules hardIf(boolean hard, HitBlowRules rules) {
        return hard ? rules.withHardRule() : rules;
    }

    public static Code randomGuess(HitBlowRules rules, Random random) {
        if (!rules.repeats().inGuess()) {
            return rules.randomSecret(random);
        }
        StringBuilder digits = new StringBuilder();
        for (int place = 0; place < rules.digits(); place++) {
            digits.append(rules.lowestDigit() + random.nextInt(rules.symbols()));
        }
        return rules.guess(new Code(digits.toString(), rules.alphabet()).toString());
    }

    /** The clues of some random guesses at a random secret, none of them a win. */
    public static List<Clue> randomClues(HitBlowRules rules, int count, Random random) {
        Code secret = rules.randomSecret(random);
        return Stream.generate(() -> clue(secret, randomGuess(rules, random)))
                .filter(clue -> !clue.isWin())
                .limit(count)
                .toList();
    }

    private static List<Code> codes(HitBlowRules rules, boolean mayRepeat) {
        List<String> codes = List.of("");
        for (int place = 0; place < rules.digits(); place++) {
            List<String> longer = new ArrayList<>();
            for (String code : codes) {
                for (int digit = rules.lowestDigit(); digit <= rules.highestDigit(); digit++) {
                    if (mayRepeat || code.indexOf('0' + digit) < 0) {
                        longer.add(code + digit);
                    }
                }
            }
            codes = longer;
        }
        return codes.stream().map(code -> new Code(code, rules.alphabet())).toList();
    }
}
