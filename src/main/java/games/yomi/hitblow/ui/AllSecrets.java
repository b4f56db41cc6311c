package games.yomi.hitblow.ui;

import games.yomi.game.Lists;
import games.yomi.game.SearchOptions;
import games.yomi.hitblow.Code;
import games.yomi.hitblow.Guesses;
import games.yomi.hitblow.HitBlowRules;
import games.yomi.hitblow.Move;
import games.yomi.hitblow.SoloGame;
import games.yomi.hitblow.solver.Advice;
import games.yomi.hitblow.solver.HitBlowSolver;
import games.yomi.repl.GameRecord;
import games.yomi.repl.Seeding;
import games.yomi.repl.Series;
import games.yomi.repl.Session;
import games.yomi.screen.Report;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Random;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** {@code --games all}: every secret once, and then the player's total beside the optimum. Nothing is saved. */
record AllSecrets(HitBlowRules rules, Seeding seeding) {
    private record SummaryJson(
            String event,
            int games,
            int solved,
            long total,
            int worst,
            int hints,
            @Nullable Long optimalTotal) {}

    void play(Session session) {
        int[] order = shuffled();
        Series series = new Series(session, OptionalInt.of(order.length));
        int solved = 0;
        long total = 0;
        int worst = 0;
        int hints = 0;
        for (int index : order) {
            SoloSetup setup =
                    new SoloSetup(rules, seeding, secretAt(index), SoloSetup.Source.EVERY, Optional.empty(), false);
            GameRecord<SoloGame, Move> game = series.playOne(GameRecord.start(setup));
            if (game.result().isEmpty()) {
                return;
            }
            Guesses guesses = game.state().guesses();
            solved += guesses.isSolved() ? 1 : 0;
            total += guesses.count();
            worst = Math.max(worst, guesses.count());
            hints += game.hints();
        }
        Advice best = new HitBlowSolver(rules).advise(List.of(), SearchOptions.NORMAL);
        Long optimal = best.exact() && best.findsAll() ? best.total() : null;
        List<String> lines = session.messages().lines("all.summary", order.length, solved, total, worst, hints);
        session.print(Report.of(
                new SummaryJson("summary", order.length, solved, total, worst, hints, optimal),
                optimal == null ? lines : Lists.append(lines, session.messages().text("all.optimal", optimal))));
    }

    private int[] shuffled() {
        Random random = seeding.random("order");
        int[] order = new int[rules.secretCount()];
        for (int i = 0; i < order.length; i++) {
            int other = random.nextInt(i + 1);
            order[i] = order[other];
            order[other] = i;
        }
        return order;
    }

    /** Reads the index as a number with one figure for each place, which picks among the digits still allowed. */
    private Code secretAt(int index) {
        List<Integer> allowed = new ArrayList<>(IntStream.rangeClosed(rules.lowestDigit(), rules.highestDigit())
                .boxed()
                .toList());
        StringBuilder digits = new StringBuilder();
        for (int rest = index; digits.length() < rules.digits(); ) {
            int choice = rest % allowed.size();
            rest /= allowed.size();
            digits.append(rules.repeats().inSecret() ? allowed.get(choice) : allowed.remove(choice));
        }
        return new Code(digits.toString(), rules.alphabet());
    }
}
