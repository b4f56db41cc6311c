package games.yomi.tictactoe.solver;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class TableTest {
    private static final int ENTRIES = 10_000;

    private final Table table = new Table();
    private final Node node = new Node(0);

    @Test
    void keepsNearlyEveryProofAsItGrowsAndMixesUpNone() {
        for (int i = 1; i <= ENTRIES; i++) {
            table.store(Cells.scramble(i), verdictFor(i), i, i);
        }
        table.growFully();

        int recalled = 0;
        for (int i = 1; i <= ENTRIES; i++) {
            Verdict verdict = table.recall(Cells.scramble(i), node);
            if (verdict != Verdict.UNKNOWN) {
                assertThat(verdict).isEqualTo(verdictFor(i));
                assertThat(node.zone).isEqualTo(i);
                recalled++;
            }
            assertThat(table.recall(Cells.scramble(ENTRIES + i), node)).isEqualTo(Verdict.UNKNOWN);
        }
        assertThat(recalled).isGreaterThan(ENTRIES * 9 / 10);
    }

    private static Verdict verdictFor(int entry) {
        return entry % 2 == 0 ? Verdict.WIN : Verdict.NO_WIN;
    }
}
