package games.yomi.history;

import games.yomi.game.Lists;
import games.yomi.game.Result;
import games.yomi.screen.Columns;
import games.yomi.screen.Messages;
import games.yomi.screen.Style;
import games.yomi.screen.Tile;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** The results of the daily puzzles of one rule set, by date. */
public record DailyCalendar(Map<LocalDate, Result> results, LocalDate today) {
    private static final int WEEKS = 5;
    private static final Tile SOLVED = Tile.WIN;
    private static final Tile FAILED = new Tile(124, 231);

    /** The days in a row that were solved. Today does not break the run until it is lost. */
    public static int streak(LocalDate today, Function<LocalDate, Optional<Result>> results) {
        LocalDate last = results.apply(today).isPresent() ? today : today.minusDays(1);
        int days = 0;
        while (results.apply(last.minusDays(days))
                .filter(result -> result == Result.WON)
                .isPresent()) {
            days++;
        }
        return days;
    }

    int streak() {
        return streakOn(today);
    }

    int bestStreak() {
        return results.keySet().stream()
                .filter(day -> results.get(day.plusDays(1)) != Result.WON)
                .mapToInt(this::streakOn)
                .max()
                .orElse(0);
    }

    /** The last weeks, Monday first. */
    List<String> lines(Messages messages) {
        LocalDate first = today.with(DayOfWeek.MONDAY).minusWeeks(WEEKS - 1);
        List<String> lines = new ArrayList<>(List.of(messages.faint("daily.weekdays")));
        for (int week = 0; week < WEEKS; week++) {
            StringBuilder row = new StringBuilder();
            LocalDate monday = first.plusWeeks(week);
            monday.datesUntil(monday.plusWeeks(1))
                    .filter(day -> !day.isAfter(today))
                    .forEach(day -> row.append(cell(day)).append(' '));
            lines.add(row.toString().stripTrailing());
        }
        return Lists.append(
                lines,
                SOLVED.outline("[]") + " " + messages.faint("daily.solved-day") + "  " + FAILED.outline("--") + " "
                        + messages.faint("daily.failed-day"));
    }

    private int streakOn(LocalDate day) {
        return streak(day, date -> Optional.ofNullable(results.get(date)));
    }

    private String cell(LocalDate day) {
        String number = Columns.right(String.valueOf(day.getDayOfMonth()), 2);
        if (!results.containsKey(day)) {
            return " " + Style.FAINT.on(number) + " ";
        }
        return results.get(day) == Result.WON ? SOLVED.framed("[", number, "]") : FAILED.framed("-", number, "-");
    }
}
