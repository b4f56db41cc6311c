package games.yomi.tictactoe.solver;

import static games.yomi.tictactoe.solver.Question.NO_HORIZON;
import static org.assertj.core.api.Assertions.assertThat;

import games.yomi.game.Progress;
import games.yomi.tictactoe.Mark;
import games.yomi.tictactoe.TicTacToeBoard;
import games.yomi.tictactoe.TicTacToeRules;
import games.yomi.tictactoe.solver.Question.Answer;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Holds the search, and each pruning rule on its own, to a plain search of mid-game positions of every shape. */
class SearchTest {
    private static final List<Sample> SAMPLES = samples();

    /** A position in which either side may be the attacker, and either may move. */
    private record Sample(TicTacToeRules rules, long attacker, long defender, PlainSearch plain) {
        OpenLines attack() {
            return OpenLines.of(rules.lines(), attacker, defender);
        }

        OpenLines defence() {
            return OpenLines.of(rules.lines(), defender, attacker);
        }

        long empty() {
            return allCells(rules) & ~(attacker | defender);
        }

        /** Whether the attacker wins once each side is given these further cells. */
        boolean attackerWins(long toAttacker, long toDefender, boolean attackerMoves) {
            return plain.attackerWins(attacker | toAttacker, defender | toDefender, attackerMoves, NO_HORIZON);
        }
    }

    @Test
    void answersAreRightAndZonesHoldAgainstEveryCellOutsideThem() {
        List<Answer> answers = new ArrayList<>();
        for (Sample sample : SAMPLES) {
            for (boolean attackerMoves : List.of(true, false)) {
                Node root = new Node(0);
                Answer answer = solve(sample, root, attackerMoves, NO_HORIZON);
                boolean defenderWinsAtOnce = !attackerMoves && sample.defence().winningCells() != 0;
                long outside = answer == Answer.NO_WIN && !defenderWinsAtOnce ? sample.empty() & ~root.zone : 0;
                assertThat(answer).as("%s", sample).isEqualTo(answerOf(sample.attackerWins(outside, 0, attackerMoves)));
                answers.add(answer);
            }
        }
        assertThat(answers).filteredOn(Answer.WIN::equals).hasSizeBetween(SAMPLES.size() / 4, SAMPLES.size());
    }

    @Test
    void aZoneHoldsTheMirrorImagesOfItsDefences() {
        Sample sample = sample(3, ".ADA.", "D...D", ".DAD.");
        Node root = new Node(0);

        assertThat(solve(sample, root, true, NO_HORIZON)).isEqualTo(Answer.NO_WIN);
        assertThat(sample.attackerWins(sample.empty() & ~root.zone, 0, true)).isFalse();
    }

    /** Without those cells, a zone in this search is too small and prunes the winning attack. */
    @Test
    void aZoneHoldsTheCellsThatDominateSkippedOnes() {
        long attacker = cells("y");
        long defender = cells("z");
        long[] lines = lines("cdgy", "cfgy", "bfy", "cegy", "acey", "cdey", "bdz");

        assertThat(new PlainSearch(lines, cells("abcdefgyz")).attackerWins(attacker, defender, true, NO_HORIZON))
                .isTrue();
        assertThat(search(Symmetries.NONE).answer(question(lines, attacker, defender), new Node(0)))
                .isEqualTo(Answer.WIN);
    }

    /** The attack at d would win, but the defender answers it with the fork at a. */
    @Test
    void aZoneHoldsTheForkThatMeetsQuietAttacks() {
        long attacker = cells("y");
        long defender = cells("z");
        long[] lines = lines("defy", "degy", "dhiy", "dhjy", "abz", "acz");
        long empty = cells("abcdefghij");
        PlainSearch plain = new PlainSearch(lines, empty | attacker | defender);
        Node root = new Node(0);

        assertThat(search(Symmetries.NONE).answer(question(lines, attacker, defender), root))
                .isEqualTo(Answer.NO_WIN);
        assertThat(plain.attackerWins(attacker | (empty & ~root.zone), defender, true, NO_HORIZON))
                .isFalse();
    }

    /** One search meets each attack in turn, so it knows defences that hold against other cells or only for a time. */
    @Test
    void aKnownDefenceIsUsedOnlyWhereItHolds() {
        for (Sample sample : SAMPLES) {
            if (sample.attack().winningCells() == 0) {
                Search search = search(Symmetries.NONE);
                movesIn(sample.empty()).forEach(move -> {
                    OpenLines attack = sample.attack().advanced(move);
                    OpenLines defence = sample.defence().blocked(move);
                    search.answer(new Question(attack, defence, false, 3), new Node(0));
                    assertThat(search.answer(new Question(attack, defence, false, NO_HORIZON), new Node(0)))
                            .as("%s", sample)
                            .isEqualTo(answerOf(sample.attackerWins(move, 0, false)));
                });
            }
        }
    }

    @Test
    void aDefenderWhoWinsAtOnceNeedNotAnswerTwoThreats() {
        assertThat(solve(sample(3, "AA.", "AD.", ".D.", "..."), new Node(0), false, NO_HORIZON))
                .isEqualTo(Answer.NO_WIN);
    }

    @Test
    void answersUnderAHorizonAreRight() {
        for (Sample sample : SAMPLES) {
            for (int horizon = 1; horizon <= 4; horizon++) {
                for (boolean attackerMoves : List.of(true, false)) {
                    boolean wins =
                            sample.plain().attackerWins(sample.attacker(), sample.defender(), attackerMoves, horizon);
                    assertThat(solve(sample, new Node(0), attackerMoves, horizon))
                            .as("%s", sample)
                            .isEqualTo(answerOf(wins));
                }
            }
        }
    }

    @Test
    void aPairingHoldsWithItsCellsAlone() {
        assertThat(SAMPLES.stream()
                        .filter(sample -> sample.attack().count() > 0 && pairsOf(sample) != Pairing.NOT_FOUND))
                .hasSizeGreaterThan(100)
                .noneMatch(sample -> sample.attackerWins(sample.empty() & ~pairsOf(sample), 0, true));
    }

    @Test
    void undominatedMovesAreEnoughForEitherSide() {
        for (Sample sample : SAMPLES) {
            long undominated = new Dominance().undominated(sample.empty(), sample.attack(), sample.defence());
            assertThat(movesIn(undominated).anyMatch(move -> sample.attackerWins(move, 0, false)))
                    .isEqualTo(sample.attackerWins(0, 0, true));
            if (sample.defence().winningCells() == 0) {
                assertThat(movesIn(undominated).allMatch(move -> sample.attackerWins(0, move, true)))
                        .isEqualTo(sample.attackerWins(0, 0, false));
            }
        }
    }

    @Test
    void onlyAStopperOrAThreatMeetsAFork() {
        assertThat(SAMPLES.stream()
                        .filter(sample -> sample.attack().forkCells() != 0
                                && sample.defence().winningCells() == 0))
                .hasSizeGreaterThan(100)
                .allMatch(sample -> movesIn(sample.empty() & ~Threats.repliesToForks(sample.defence(), sample.attack()))
                        .allMatch(move -> sample.attackerWins(0, move, true)));
    }

    @Test
    void mirrorImagesOfAMoveAreWorthTheSame() {
        for (Sample sample : SAMPLES) {
            Symmetries mirrors = Symmetries.of(sample.rules()).preserving(sample.attack(), sample.defence());
            assertThat(movesIn(sample.empty()).filter(move -> mirrors.union(move) != move))
                    .allMatch(move -> movesIn(mirrors.union(move) & sample.empty())
                            .allMatch(image ->
                                    sample.attackerWins(image, 0, false) == sample.attackerWins(move, 0, false)));
        }
    }

    private static List<Sample> samples() {
        Random random = new Random(1);
        List<Sample> samples = new ArrayList<>();
        for (TicTacToeRules rules : Boards.everyShape()) {
            PlainSearch plain = new PlainSearch(rules.lines(), allCells(rules));
            // Forks and counter-threats are richest with lines of four.
            for (int i = 0; i < (rules.line() == 4 ? 20 : 3); i++) {
                TicTacToeBoard board = Boards.random(rules, 10 + random.nextInt(5), random);
                for (Mark attacker : Mark.values()) {
                    samples.add(new Sample(rules, board.cellSet(attacker), board.cellSet(attacker.other()), plain));
                }
            }
        }
        return samples;
    }

    /** The position in these rows, where A marks the attacker's cells and D the defender's. */
    private static Sample sample(int line, String... rows) {
        TicTacToeRules rules = new TicTacToeRules(rows[0].length(), rows.length, line);
        String marks = String.join("", rows);
        long attacker = 0;
        long defender = 0;
        for (int cell = 0; cell < marks.length(); cell++) {
            attacker |= marks.charAt(cell) == 'A' ? 1L << cell : 0;
            defender |= marks.charAt(cell) == 'D' ? 1L << cell : 0;
        }
        return new Sample(rules, attacker, defender, new PlainSearch(rules.lines(), allCells(rules)));
    }

    /** A set of cells with a letter for each. */
    private static long cells(String letters) {
        return letters.chars().mapToLong(letter -> 1L << (letter - 'a')).sum();
    }

    private static long[] lines(String... lines) {
        return Stream.of(lines).mapToLong(SearchTest::cells).toArray();
    }

    /** Whether the attacker, to move, can win at all. */
    private static Question question(long[] lines, long attacker, long defender) {
        return new Question(
                OpenLines.of(lines, attacker, defender), OpenLines.of(lines, defender, attacker), true, NO_HORIZON);
    }

    private static Answer solve(Sample sample, Node root, boolean attackerMoves, int horizon) {
        return search(Symmetries.of(sample.rules()))
                .answer(new Question(sample.attack(), sample.defence(), attackerMoves, horizon), root);
    }

    private static Search search(Symmetries symmetries) {
        WorkCounter counter = new WorkCounter(Progress.NONE, new AtomicLong());
        counter.allow(Long.MAX_VALUE);
        return new Search(symmetries, new TranspositionTable(), new DefenceCache(), new BusyMoves(), counter);
    }

    private static long pairsOf(Sample sample) {
        return new Pairing().find(sample.attack());
    }

    private static Answer answerOf(boolean attackerWins) {
        return attackerWins ? Answer.WIN : Answer.NO_WIN;
    }

    private static long allCells(TicTacToeRules rules) {
        return -1L >>> (Long.SIZE - rules.cellCount());
    }

    private static Stream<Long> movesIn(long cells) {
        return Stream.iterate(cells, rest -> rest != 0, rest -> rest & (rest - 1))
                .map(Long::lowestOneBit);
    }
}
