package games.yomi.hitblow.solver.exact;

import static org.assertj.core.api.Assertions.assertThat;

import games.yomi.hitblow.Repeats;
import games.yomi.hitblow.solver.Games;
import games.yomi.hitblow.solver.estimate.CostModel;
import games.yomi.hitblow.solver.packed.PackedRules;
import games.yomi.hitblow.solver.packed.Position;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Checks the bounds that are found for many guesses at once against splitting the secrets by each guess in turn. */
@ParameterizedClass
@CsvSource({
    "4,7,GUESS_ONLY,'1234=0,2'",
    "5,7,NEITHER,'12345=1,2'",
    "5,4,SECRET_AND_GUESS,'11223=1,1'",
    "8,3,SECRET_AND_GUESS,'11122233=5,0'",
    "10,2,SECRET_AND_GUESS,'1111122222=6,2'"
})
class GuessBoundsTest {
    private static final int NO_LIMIT = 1 << 20;

    private final SearchSpace space;
    private final SecretSet set;
    private final GroupCeilings ceilings;
    private final GuessBounds bounds;

    GuessBoundsTest(int digits, int symbols, Repeats repeats, String clue) {
        PackedRules rules = new PackedRules(Games.rules(digits, symbols, repeats));
        Position position = Position.complete(rules, Games.clues(clue));
        WorkMeter meter = new WorkMeter();
        space = new SearchSpace(position, new CostModel(rules));
        set = space.setOf(position);
        ceilings = new GroupCeilings(space, meter);
        bounds = new GuessBounds(space, ceilings, new PartCounter(space, meter));
    }

    @Test
    void findsTheLowestBoundOfAllGuessesFromTheGroupsThatItTallies() {
        int mostParts =
                guesses().map(guess -> parts(space.secrets, guess)).max().orElseThrow();

        assertThat(bounds.countParts(set, NO_LIMIT)).isEqualTo(3 * set.size - mostParts);
        assertThat(bounds.measureParts(set, NO_LIMIT))
                .isEqualTo(guesses().map(this::bound).min().orElseThrow())
                .isEqualTo(bound(bounds.mostPromising()));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void listsExactlyTheGuessesBelowALimit(boolean tightened) {
        bounds.countParts(set, NO_LIMIT);
        int limit = bounds.measureParts(set, NO_LIMIT) + 12;
        for (int group = 0; tightened && group < space.groups.count; group++) {
            bounds.tighten(set, group, limit);
        }
        GuessOrder order = new GuessOrder(space, new WorkMeter());

        int[] listed = IntStream.range(0, order.list(set, bounds, limit, false))
                .map(order::guess)
                .toArray();

        assertThat(IntStream.of(listed).sorted().toArray())
                .isEqualTo(guesses()
                        .filter(guess -> bounds.symmetry.isCanonical(space.guesses[guess]))
                        .filter(guess -> bound(guess) < limit)
                        .toArray());
        assertThat(IntStream.of(listed)).allMatch(guess -> bounds.ofGuess(guess) == bound(guess));
    }

    @Test
    void noGuessMakesMorePartsThanItsGroupsCeiling() {
        int[] byGroup = new int[space.groups.count];
        for (set.size = space.secrets.length; set.size > 0; set.size /= 2) {
            long[] secrets = Arrays.copyOf(space.secrets, set.size);

            ceilings.find(set, true, byGroup);

            assertThat(guesses()).allMatch(guess -> parts(secrets, guess) <= byGroup[space.groups.groupOfGuess[guess]]);
        }
    }

    @Test
    void noGuessMakesMorePartsOfATierThanItsCeiling() {
        long bag = space.secretBags[0];
        for (int shared = 0; shared <= space.rules.places(); shared++) {
            int tier = shared;
            long[] secrets = Arrays.stream(space.secrets)
                    .filter(secret -> Long.bitCount(space.rules.bag(secret) & bag) == tier)
                    .toArray();

            assertThat(guesses().map(guess -> parts(secrets, guess)).max().orElseThrow())
                    .isLessThanOrEqualTo(ceilings.highestForTier(set, bag, tier));
        }
    }

    private IntStream guesses() {
        return IntStream.range(0, space.guesses.length);
    }

    /** A win counts twice. */
    private int parts(long[] secrets, int guess) {
        long[][] parts = space.rules.split(secrets, space.guesses[guess]);
        return parts[PackedRules.WIN].length
                + (int) Arrays.stream(parts).filter(part -> part.length > 0).count();
    }

    private int bound(int guess) {
        long[][] parts = space.rules.split(space.secrets, space.guesses[guess]);
        SecretSet part = new SecretSet(new int[0], new int[0]);
        int bound = set.size;
        for (int outcome = PackedRules.WIN + 1; outcome < parts.length; outcome++) {
            part.size = parts[outcome].length;
            bound += part.size == 0 ? 0 : bounds.ofPart(part, guess, outcome);
        }
        return bound;
    }
}
