package games.yomi.hitblow;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HitBlowJudgeTest {
    @ParameterizedTest
    @CsvSource({
        "1234,2537,1,1", "1234,1235,3,0", "1234,4321,0,4", "1234,1234,4,0", "1234,2525,0,1", "1234,1212,2,0",
        "1234,4422,0,2", "1234,2244,2,0", "1234,1111,1,0", "0395,3950,0,4", "1122,2211,0,4", "1122,1213,1,2"
    })
    void scores(String secret, String guess, int hits, int blows) {
        assertThat(HitBlowJudge.score(new Code(secret), new Code(guess))).isEqualTo(new Score(hits, blows));
    }

    @Property(seed = "1")
    void agreesWithCrossingDigitsOffOnPaper(@ForAll("pairs") List<Code> pair) {
        List<Integer> secretLeft = new ArrayList<>();
        List<Integer> guessLeft = new ArrayList<>();
        for (int place = 0; place < pair.get(0).length(); place++) {
            if (pair.get(0).digitAt(place) != pair.get(1).digitAt(place)) {
                secretLeft.add(pair.get(0).digitAt(place));
                guessLeft.add(pair.get(1).digitAt(place));
            }
        }
        int blows = 0;
        for (Integer digit : guessLeft) {
            blows += secretLeft.remove(digit) ? 1 : 0;
        }
        assertThat(HitBlowJudge.score(pair.get(0), pair.get(1)))
                .isEqualTo(new Score(pair.get(0).length() - guessLeft.size(), blows));
    }

    @Property(seed = "2")
    void isSymmetric(@ForAll("pairs") List<Code> pair) {
        assertThat(HitBlowJudge.score(pair.get(0), pair.get(1)))
                .isEqualTo(HitBlowJudge.score(pair.get(1), pair.get(0)));
    }

    @Property(seed = "3")
    void onlyTheSecretWins(@ForAll("pairs") List<Code> pair) {
        Clue clue = new Clue(pair.get(1), HitBlowJudge.score(pair.get(0), pair.get(1)));
        assertThat(clue.isWin()).isEqualTo(pair.get(0).equals(pair.get(1)));
    }

    @Provide
    Arbitrary<List<Code>> pairs() {
        return Arbitraries.integers()
                .between(1, 10)
                .flatMap(length -> Arbitraries.strings()
                        .numeric()
                        .ofLength(length)
                        .map(Code::new)
                        .list()
                        .ofSize(2));
    }
}
