package games.yomi.cli;

import static org.assertj.core.api.Assertions.assertThat;

import games.yomi.game.Lists;
import games.yomi.json.JsonObject;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TicTacToeCoachingTest extends InProcess {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "3 | a1 b1 a2 b2 b3 | a3 would have won at once.",
                "3 | a1 b2 a2 c1    | 〇 was about to win at a3, and c1 does not block it.",
                "3 | a1 b2 c3 a3    | 〇 must block at c1, and that makes a fork, threatening both b1 and c2.",
                "3 | b2 b1          | b1 lets 〇 force a win: first a1, and later a fork (two threats) at a3.",
                "3 | b1             | b1 is on 2 lines that can still be completed; a1 is on 3.",
                "5 | b3 c2 c3 a1    | Lost anyway, but now in 2 moves, to a fork at d3. Playing d3 lasts 5.",
                "3 | a1 b2 c3 a3 c1 b1 a2 | c2 would have won at once."
            })
    void aWorseMoveIsGivenItsReason(int size, String moves, String why) {
        assertThat(Lists.last(review(size, moves)).string("why")).isEqualTo(why);
    }

    @Test
    void throwawayMovesAreNotBest() {
        List<JsonObject> moves = review(6, "c3 d3 c4 a1 a2 a3");

        assertThat(moves).extracting(move -> move.string("after")).containsOnly("draw");
        assertThat(moves)
                .extracting(move -> move.string("grade"))
                .containsExactly("best", "best", "best", "inaccuracy", "inaccuracy", "inaccuracy");
        assertThat(moves).extracting(move -> move.has("why")).containsExactly(false, false, false, true, true, true);
    }

    @Test
    void ignoringEveryThreatOnTheLargestBoardIsFaulted() {
        play(8, "d4 a1 e4 a8 f4 h8 c4 b4 g4");

        assertThat(yomi.run("review").out())
                .contains(
                        "Move 2, ✕ a1: ~mistake.",
                        "Move 4, ✕ a8: ~blunder.",
                        "Move 6, ✕ h8: inaccuracy.",
                        "Numbers: how 〇 wins",
                        "The game probably turned at move 4, ✕ a8.");
    }

    @Test
    void aBlunderHasItsLineAndAForcedMoveDoesNotCount() {
        List<JsonObject> moves = review(3, "b2 a1 c3 b1 c1 a3 c2");

        assertThat(moves.get(3).strings("line")).containsExactly("c1", "a3", "c2");
        assertThat(moves).extracting(move -> move.has("line")).containsOnlyOnce(true);
        assertThat(moves).extracting(move -> move.integer("accuracy")).containsExactly(100, 100, 100, 0, 100, 100, 100);
        assertThat(yomi.run("review").out()).contains("✕ accuracy 50 ", "The game turned at move 4");
    }

    @Test
    void aMistakeComesBackUntilItIsPutRight() {
        play(3, "b2 b1");

        Run wrong = yomi.json("practice", "a2");
        assertThat(wrong.events("start").get(0).fields())
                .containsAllEntriesOf(Map.of("mode", "practice", "moves", List.of("b2"), "play", "x"));
        assertThat(wrong.events("grade").get(0).fields()).containsKeys("why", "line");
        assertThat(wrong.each("end", "outcome")).containsExactly("failed");
        assertThat(yomi.json("practice", "giveup").each("end", "outcome")).containsExactly("failed");
        assertThat(yomi.json("practice", "c3").each("end", "outcome")).containsExactly("solved");
        assertThat(yomi.json("practice").events("start")).isEmpty();
        assertThat(yomi.json("history").objects()).hasSize(1);
    }

    @ParameterizedTest
    @CsvSource({"easy, 2", "normal, 3", "hard, 4"})
    void hintsSolveAPuzzleInTheStatedNumberOfMoves(String level, int winIn) throws IOException {
        String command = "puzzle --size 5 --seed a --level " + level;
        List<String> typed = new ArrayList<>();
        for (int i = 0; i < winIn; i++) {
            Run run = yomi.json(command, Lists.append(typed, "hint").toArray(String[]::new));
            assertThat(run.events("end")).isEmpty();
            typed.addAll(run.each("hint", "move"));
        }
        Run run = yomi.json(command, typed.toArray(String[]::new));

        assertThat(run.each("start", "winIn")).containsExactly(String.valueOf(winIn));
        assertThat(run.each("end", "outcome")).containsExactly("solved");
        assertThat(yomi.savedFiles()).isEmpty();
    }

    @Test
    void aMoveThatDoesNotWinInTimeFailsAndShowsTheSolution() {
        String command = "puzzle --size 8 --seed a";
        List<String> solution =
                yomi.json(command, "giveup").events("end").get(0).strings("solution");
        Run run = yomi.json(command, "a1");

        assertThat(solution).hasSize(5);
        assertThat(run.events("end").get(0).fields())
                .containsAllEntriesOf(Map.of("outcome", "failed", "solution", solution));
    }

    @Test
    void aBoardWithoutSoLongAWinSaysThatItsPuzzleIsShorter() {
        assertThat(yomi.run("puzzle --size 3 --level hard --seed a").out())
                .contains("Puzzle: 3x3 line 3, win in 3 (the longest found)");
    }

    @Test
    void aSeriesHasANewPuzzleEachTime() {
        assertThat(yomi.json("puzzle --size 5 --seed a --games 2", "giveup", "giveup")
                        .each("start", "moves"))
                .hasSize(2)
                .doesNotHaveDuplicates();
    }

    private void play(int size, String moves) {
        yomi.json("--vs human --size " + size, (moves + " giveup").split(" "));
    }

    private List<JsonObject> review(int size, String moves) {
        play(size, moves);
        return yomi.json("review").objects();
    }
}
