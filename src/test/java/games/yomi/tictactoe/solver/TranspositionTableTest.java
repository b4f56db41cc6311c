package games.yomi.tictactoe.solver;

import static org.assertj.core.api.Assertions.assertThat;

import games.yomi.tictactoe.solver.Question.Answer;
import org.junit.jupiter.api.Test;

class TranspositionTableTest {
    private static final int ENTRIES = 10_000;

    private final TranspositionTable table = new TranspositionTable();
    private final Node node = new Node(0);

    @Test
    void keepsNearlyEveryProofAsItGrowsAndMixesUpNone() {
        for (int i = 1; i <= ENTRIES; i++) {
            table.store(Bitboards.scramble(i), answerFor(i), i, i);
        }
        table.growFully();

        int found = 0;
        for (int i = 1; i <= ENTRIES; i++) {
            Answer answer = table.lookUp(Bitboards.scramble(i), node);
            if (answer != Answer.UNKNOWN) {
                assertThat(answer).isEqualTo(answerFor(i));
                assertThat(node.zone).isEqualTo(i);
                found++;
            }
            assertThat(table.lookUp(Bitboards.scramble(ENTRIES + i), node)).isEqualTo(Answer.UNKNOWN);
        }
        assertThat(found).isGreaterThan(ENTRIES * 9 / 10);
    }

    private static Answer answerFor(int entry) {
        return entry % 2 == 0 ? Answer.WIN : Answer.NO_WIN;
    }
}
