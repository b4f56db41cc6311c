package games.yomi.bench;

import games.yomi.game.Level;
import games.yomi.game.SearchOptions;
import games.yomi.game.Side;
import games.yomi.hitblow.Clue;
import games.yomi.hitblow.Code;
import games.yomi.hitblow.HitBlowJudge;
import games.yomi.hitblow.HitBlowRules;
import games.yomi.hitblow.Preset;
import games.yomi.hitblow.solver.Candidates;
import games.yomi.hitblow.solver.Deadline;
import games.yomi.hitblow.solver.Guesser;
import games.yomi.hitblow.solver.HitBlowSolver;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;

/** Scores level best against the least-average strategy on classic, over every pair of secrets and both sides. */
final class DuelScore {
    private static final HitBlowRules RULES = Preset.CLASSIC.rules();

    /** All that a duel depends on in the rival's game. Games that agree in it are played once and counted together. */
    private record Pace(int guesses, boolean endsWithOneCandidate) {}

    private record Turn(List<Clue> clues, Deadline deadline) {}

    private final HitBlowSolver solver = new HitBlowSolver(RULES);
    private final Guesser best = new Guesser(solver, Level.BEST);
    private final Map<Turn, Code> guesses = new HashMap<>();

    private DuelScore() {}

    static void measure() {
        DuelScore duels = new DuelScore();
        List<Code> secrets = Candidates.of(RULES, List.of()).first(RULES.secretCount());
        Map<Pace, List<List<Clue>>> rivalGames = duels.leastAverageGames();
        for (Side side : Side.values()) {
            long[] byHalfPoints = new long[3];
            for (List<List<Clue>> alike : rivalGames.values()) {
                for (Code secret : secrets) {
                    byHalfPoints[duels.halfPoints(side, secret, alike.get(0))] += alike.size();
                }
            }
            System.out.printf(
                    Locale.ROOT,
                    "best as side %d: %,d won, %,d drawn, %,d lost; score %.3f%%%n",
                    side.number(),
                    byHalfPoints[2],
                    byHalfPoints[1],
                    byHalfPoints[0],
                    100 * (byHalfPoints[2] + byHalfPoints[1] / 2.0) / secrets.size() / secrets.size());
        }
    }

    private Map<Pace, List<List<Clue>>> leastAverageGames() {
        Map<Pace, List<List<Clue>>> games = new HashMap<>();
        solver.strategy(SearchOptions.NORMAL).forEachGame(game -> {
            int last = game.size() - 1;
            List<Clue> clues =
                    game.stream().map(guess -> clue(game.get(last), guess)).toList();
            Pace pace = new Pace(
                    game.size(), Candidates.of(RULES, clues.subList(0, last)).size() == 1);
            games.computeIfAbsent(pace, first -> new ArrayList<>()).add(clues);
        });
        return games;
    }

    /** Two if best wins, one for a draw, and none if it loses. */
    private int halfPoints(Side side, Code secret, List<Clue> rival) {
        List<Clue> own = new ArrayList<>();
        for (int round = 1; round <= rival.size(); round++) {
            List<Clue> seen = rival.subList(0, side == Side.FIRST ? round - 1 : round);
            Code guess = guesses.computeIfAbsent(
                    new Turn(List.copyOf(own), Deadline.inDuel(RULES, side, own, seen)),
                    turn -> best.next(turn.clues(), turn.deadline(), new Random(0)));
            if (guess.equals(secret)) {
                return round < rival.size() ? 2 : 1;
            }
            own.add(clue(secret, guess));
        }
        return 0;
    }

    private static Clue clue(Code secret, Code guess) {
        return new Clue(guess, HitBlowJudge.score(secret, guess));
    }
}
