package games.yomi.hitblow.solver.packed;

import static org.assertj.core.api.Assertions.assertThat;

import games.yomi.hitblow.Code;
import games.yomi.hitblow.HitBlowJudge;
import games.yomi.hitblow.HitBlowRules;
import games.yomi.hitblow.Repeats;
import games.yomi.hitblow.solver.Games;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PackedRulesTest {
    @ParameterizedTest
    @CsvSource({"4,10,GUESS_ONLY", "3,10,NEITHER", "4,6,SECRET_AND_GUESS", "10,2,SECRET_AND_GUESS", "1,10,NEITHER"})
    void scoresEveryPairAsTheJudgeDoes(int digits, int symbols, Repeats repeats) {
        HitBlowRules rules = Games.rules(digits, symbols, repeats);

        assertThat(disagreements(rules, Games.secrets(rules), Games.guesses(rules)))
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"10,10,GUESS_ONLY", "7,10,SECRET_AND_GUESS", "10,5,SECRET_AND_GUESS", "7,9,SECRET_AND_GUESS"})
    void scoresTheLongestCodesAsTheJudgeDoes(int digits, int symbols, Repeats repeats) {
        HitBlowRules rules = Games.rules(digits, symbols, repeats);
        Random random = new Random(1);
        List<Code> secrets =
                Stream.generate(() -> rules.randomSecret(random)).limit(300).toList();
        List<Code> guesses = Stream.concat(secrets.stream(), Stream.generate(() -> Games.randomGuess(rules, random)))
                .limit(600)
                .toList();

        assertThat(disagreements(rules, secrets, guesses)).isEmpty();
    }

    @Test
    void scoresADigitThatOccursMoreOftenThanABagCanHold() {
        List<Code> codes = Stream.of("9999999", "9999990", "0999999", "0000000")
                .map(Code::new)
                .toList();

        assertThat(disagreements(Games.rules(7, 10, Repeats.SECRET_AND_GUESS), codes, codes))
                .isEmpty();
    }

    @Test
    void packsCodesInTheOrderOfTheirText() {
        HitBlowRules rules = Games.rules(3, 6, Repeats.SECRET_AND_GUESS);
        PackedRules packed = new PackedRules(rules);

        assertThat(Games.secrets(rules).stream().map(packed::pack).sorted().map(packed::unpack))
                .containsExactlyElementsOf(Games.secrets(rules));
    }

    private static List<String> disagreements(HitBlowRules rules, List<Code> secrets, List<Code> guesses) {
        PackedRules packed = new PackedRules(rules);
        long[] packedGuesses = guesses.stream().mapToLong(packed::pack).toArray();
        long[] bags = packed.bags(packedGuesses);
        for (Code secret : secrets) {
            long code = packed.pack(secret);
            long bag = packed.bag(code);
            for (int i = 0; i < bags.length; i++) {
                int outcome = packed.outcome(code, bag, packedGuesses[i], bags[i]);
                if (!packed.score(outcome).equals(HitBlowJudge.score(secret, guesses.get(i)))) {
                    return List.of(guesses.get(i) + " against " + secret);
                }
            }
        }
        return List.of();
    }
}
