package games.yomi.hitblow.solver.exact;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class BoundTableTest {
    private final BoundTable oneBucket = new BoundTable(4);

    @Test
    void keepsTheStrongestBound() {
        store(1, 10, 25);
        store(1, 10, 21);

        assertThat(probe(1, 10)).isEqualTo(25);
    }

    @Test
    void tellsApartSetsOfDifferentSizesThatShareAKey() {
        store(1, 10, 25);

        assertThat(probe(1, 11)).isZero();
    }

    @Test
    void forgetsTheSmallestSetFirst() {
        int[] sizes = {30, 10, 40, 20, 50};
        for (int key = 0; key < sizes.length; key++) {
            store(key, sizes[key], 100);
        }

        for (int key = 0; key < sizes.length; key++) {
            assertThat(probe(key, sizes[key])).isEqualTo(sizes[key] == 10 ? 0 : 100);
        }
    }

    @Test
    void losesNothingByGrowing() {
        for (int i = 1; i <= 4; i++) {
            store(100L * i, 10, 20 + i);
        }

        oneBucket.growTo(256);

        for (int i = 1; i <= 4; i++) {
            assertThat(probe(100L * i, 10)).isEqualTo(20 + i);
        }
    }

    private void store(long key, int size, int bound) {
        SecretSet set = set(key, size);
        set.raiseBound(bound, SecretSet.BY_GUESSES);
        oneBucket.store(set);
    }

    private int probe(long key, int size) {
        SecretSet set = set(key, size);
        oneBucket.probe(set);
        return set.bound;
    }

    private static SecretSet set(long key, int size) {
        SecretSet set = new SecretSet(new int[size], new int[0]);
        set.key = key;
        set.size = size;
        return set;
    }
}
