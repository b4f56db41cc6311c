package games.yomi.hitblow.solver.book;

import static org.assertj.core.api.Assertions.assertThat;

import games.yomi.hitblow.Clue;
import games.yomi.hitblow.Preset;
import games.yomi.hitblow.solver.Games;
import games.yomi.hitblow.solver.estimate.CostModel;
import games.yomi.hitblow.solver.exact.Prover;
import games.yomi.hitblow.solver.packed.ChosenGuess;
import games.yomi.hitblow.solver.packed.PackedRules;
import games.yomi.hitblow.solver.packed.Position;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class OpeningBookTest {
    @Test
    void theProverWritesTheSameBookAgain() {
        assertThat(BookMaker.book(Preset.NUMERON)).isEqualTo(OpeningBook.read(OpeningBook.fileName(Preset.NUMERON)));
    }

    @Test
    void theBooksTogetherStayUnderAMegabyte() {
        int bytes = Preset.distinct().stream()
                .mapToInt(
                        preset -> OpeningBook.read(OpeningBook.fileName(preset)).length())
                .sum();

        assertThat(bytes).isLessThan(1_000_000);
    }

    @ParameterizedTest
    @EnumSource
    void coversAnyFirstTwoGuesses(Preset preset) {
        PackedRules rules = new PackedRules(preset.rules());
        OpeningBook book = new OpeningBook(rules);
        Random random = new Random(3);

        for (int i = 0; i < 400; i++) {
            List<Clue> clues = Games.randomClues(preset.rules(), 1 + i % 2, random);
            assertThat(book.lookUp(Position.complete(rules, clues)))
                    .as("%s", clues)
                    .isPresent();
        }
    }

    @ParameterizedTest
    @EnumSource
    void givesARelabelledGuessThatAchievesTheProvedTotal(Preset preset) {
        PackedRules rules = new PackedRules(preset.rules());
        OpeningBook book = new OpeningBook(rules);
        Random random = new Random(4);

        Stream.generate(() -> Position.complete(rules, Games.randomClues(preset.rules(), 2, random)))
                .filter(position -> position.size() < 200)
                .limit(10)
                .forEach(position -> {
                    ChosenGuess booked = book.lookUp(position).orElseThrow();
                    long afterGuess = position.after(booked.guess()).stream()
                            .mapToLong(OpeningBookTest::provedTotal)
                            .sum();
                    assertThat(booked.total()).isEqualTo(provedTotal(position)).isEqualTo(position.size() + afterGuess);
                });
    }

    @Test
    void aLineWithoutADeadlineAnswersOnlyWhereItsLongestGameFits() {
        PackedRules rules = new PackedRules(Preset.CLASSIC.rules());
        OpeningBook book = new OpeningBook(rules);
        Position position = Position.complete(rules, Games.clues("0123=0,1 4567=0,2"));

        assertThat(book.lookUp(position.withTriesLeft(6))).isPresent().isEqualTo(book.lookUp(position));
        assertThat(book.lookUp(position.withTriesLeft(4))).isEmpty();
    }

    private static long provedTotal(Position position) {
        return Prover.attempt(position, new CostModel(position.rules()), Long.MAX_VALUE)
                .orElseThrow()
                .total();
    }
}
