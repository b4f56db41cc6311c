package games.yomi.repl;

import games.yomi.game.Daemons;
import games.yomi.game.Lists;
import games.yomi.game.Progress;
import games.yomi.game.RefusedException;
import games.yomi.history.Assessment;
import games.yomi.history.RecentForm;
import games.yomi.history.StatsView;
import games.yomi.history.Summary;
import games.yomi.history.TrainingLog;
import games.yomi.history.Variant;
import games.yomi.screen.Columns;
import games.yomi.screen.Report;
import games.yomi.screen.Window;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;

/** Gathers the statistics, first grading those of the latest games that have no grade yet. */
public record StatsReporter(Session session) {
    // Grades are kept, so whatever misses this time is simply graded on a later run.
    private static final Duration PATIENCE = Duration.ofSeconds(10);
    // Reading many games has used up most of the time that statistics should take.
    private static final Duration PATIENCE_WITH_MANY = Duration.ofMillis(250);
    private static final int MANY_GAMES = 2000;
    private static final Window COLUMN = new Window(Window.USUAL.columns() / 2, Window.USUAL.rows());

    public List<Report> reports() {
        List<Summary> games = session.archive().summaries();
        TrainingLog log = session.training();
        long deadline = System.nanoTime() + (games.size() > MANY_GAMES ? PATIENCE_WITH_MANY : PATIENCE).toNanos();
        session.context().withProgress(progress -> gradeLatest(games, deadline, progress));
        Map<Variant, RecentForm> forms = new HashMap<>();
        long left = 0;
        for (Map.Entry<Variant, List<Summary>> variant : latest(games).entrySet()) {
            List<Assessment> graded = new ArrayList<>();
            variant.getValue()
                    .forEach(game -> log.assessment(game.id(), game.played()).ifPresent(found -> graded.add(0, found)));
            forms.put(variant.getKey(), new RecentForm(graded));
            left += variant.getValue().size() - graded.size();
        }
        Map<String, Integer> puzzles = log.puzzlesSolved();
        puzzles.keySet()
                .removeIf(game -> !session.context().game().orElse(game).equals(game)
                        || !session.messages().has(game + ".name"));
        List<Report> reports =
                inColumns(new StatsView(session.messages(), session.context().today()).of(games, forms, puzzles));
        return left == 0
                ? reports
                : Lists.append(reports, Report.text(session.messages().faint("stats.ungraded", left)));
    }

    /** A wide window takes two columns, so that less scrolls out of sight. */
    private List<Report> inColumns(List<Report> blocks) {
        if (session.dialogue
                .window()
                .filter(window -> window.columns() >= 2 * COLUMN.columns())
                .isEmpty()) {
            return blocks;
        }
        List<String> left = new ArrayList<>();
        List<String> right = new ArrayList<>();
        for (Report block : blocks) {
            (left.size() <= right.size() ? left : right).addAll(COLUMN.wrap(block.lines()));
        }
        return List.of(Report.text(Columns.sideBySide(left, COLUMN.columns(), right)));
    }

    /** For each variant, the latest games that have an accuracy or may turn out to have one, newest first. */
    private Map<Variant, List<Summary>> latest(List<Summary> games) {
        Map<Variant, List<Summary>> latest = new HashMap<>();
        for (Summary game : games) {
            if (game.isCounted() && game.variant().graded()) {
                List<Summary> same = latest.computeIfAbsent(game.variant(), variant -> new ArrayList<>());
                if (same.size() < RecentForm.GAMES
                        && session.training()
                                .assessment(game.id(), game.played())
                                .filter(graded -> graded.accuracy().isEmpty())
                                .isEmpty()) {
                    same.add(game);
                }
            }
        }
        return latest;
    }

    /** Returns whether all were graded in time. A game that turns out to have no accuracy lets in an older one. */
    private boolean gradeLatest(List<Summary> games, long deadline, Progress progress) {
        List<Summary> ungraded = latest(games).values().stream()
                .flatMap(List::stream)
                .filter(game ->
                        session.training().assessment(game.id(), game.played()).isEmpty())
                .sorted(Comparator.comparing(Summary::played).reversed())
                .toList();
        return ungraded.isEmpty() || (grade(ungraded, deadline, progress) && gradeLatest(games, deadline, progress));
    }

    private boolean grade(List<Summary> games, long deadline, Progress progress) {
        ExecutorService workers = Executors.newFixedThreadPool(
                Runtime.getRuntime().availableProcessors(), task -> Daemons.create("grader", task));
        AtomicInteger done = new AtomicInteger();
        Progress untilStopped = (moves, total) -> {
            if (Thread.currentThread().isInterrupted()) {
                throw new CancellationException();
            }
        };
        List<Callable<Object>> tasks = games.stream()
                .map(game -> Executors.callable(() -> {
                    Assessment assessment =
                            session.archive().get(game.id()).game().assess(session.messages(), untilStopped);
                    session.training().addAssessment(game.id(), game.played(), assessment);
                    progress.report(done.incrementAndGet(), games.size());
                }))
                .toList();
        try {
            for (Future<Object> task : workers.invokeAll(tasks, deadline - System.nanoTime(), TimeUnit.NANOSECONDS)) {
                if (!task.isCancelled()) {
                    task.get();
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } catch (ExecutionException e) {
            // A game that has gone, or is too large for the heap, stays ungraded. Anything else is a fault to report.
            if (!(e.getCause() instanceof RefusedException || e.getCause() instanceof OutOfMemoryError)) {
                throw new IllegalStateException(e.getCause());
            }
        } finally {
            workers.shutdownNow();
        }
        return done.get() == games.size();
    }
}
