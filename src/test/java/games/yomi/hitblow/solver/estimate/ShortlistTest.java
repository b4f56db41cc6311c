package games.yomi.hitblow.solver.estimate;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class ShortlistTest {
    private final Shortlist shortlist = new Shortlist(3);

    @Test
    void keepsTheCheapestInOrder() {
        for (long cost : new long[] {50, 30, 60, 10, 40, 70}) {
            shortlist.offer(cost / 10, cost, cost);
        }

        assertThat(shortlist.guesses()).containsExactly(1, 3, 4);
        assertThat(shortlist.bestCost()).isEqualTo(10);
    }

    @Test
    void keepsOneGuessOfABagAndOneOfACost() {
        shortlist.offer(1, 0b011, 30);
        shortlist.offer(2, 0b101, 20);
        shortlist.offer(3, 0b011, 10);
        shortlist.offer(4, 0b101, 25);
        shortlist.offer(5, 0b110, 20);

        assertThat(shortlist.guesses()).containsExactly(3, 2);
    }
}
