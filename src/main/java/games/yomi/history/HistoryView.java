package games.yomi.history;

import games.yomi.game.Result;
import games.yomi.game.Versus;
import games.yomi.screen.Columns;
import games.yomi.screen.Escaper;
import games.yomi.screen.Messages;
import games.yomi.screen.Report;
import games.yomi.screen.Style;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Lists games, newest first, under the day that each was last played. It never shows a secret. */
public final class HistoryView {
    private static final int ID_WIDTH = 8;
    private static final int RESULT_WIDTH = 6;

    private record GameJson(
            String id,
            String game,
            boolean finished,
            @Nullable Result result,
            String mode,
            @Nullable Versus vs,
            @Nullable String occasion,
            Object rules,
            String time,
            List<String> moves) {}

    private final Messages messages;
    private final ZoneId zone;
    private final Map<Variant, String> names = new HashMap<>();

    public HistoryView(Messages messages, ZoneId zone) {
        this.messages = messages;
        this.zone = zone;
    }

    /** Shows the newest games, up to a limit. */
    public void show(List<Summary> games, int limit, Consumer<Report> output) {
        LocalDate heading = LocalDate.MIN;
        for (Summary game : games.subList(0, Math.min(limit, games.size()))) {
            LocalDate day = LocalDate.ofInstant(game.played(), zone);
            if (!day.equals(heading)) {
                output.accept(Report.text(Style.STRONG.on(day.toString())));
                heading = day;
            }
            String row = Columns.left(Escaper.visible(game.id()), ID_WIDTH) + "  " + describe(game);
            String moves = " ".repeat(ID_WIDTH + 2) + Style.FAINT.on(game.card().moves());
            output.accept(Report.of(json(game), game.card().moves().isEmpty() ? List.of(row) : List.of(row, moves)));
        }
        if (games.isEmpty()) {
            output.accept(Report.text(messages.text("history.empty")));
        } else if (games.size() > limit) {
            output.accept(Report.text(messages.command("history.more", games.size() - limit)));
        }
    }

    /** The game as an item of a menu: its day and result, and as a remark its moves. */
    public String label(Summary game) {
        String day = LocalDate.ofInstant(game.played(), zone).toString();
        return day.substring(day.length() - "MM-DD".length()) + " " + describe(game) + "|"
                + game.card().moves();
    }

    private static GameJson json(Summary game) {
        return new GameJson(
                game.id(),
                game.variant().game(),
                game.result().isPresent(),
                game.result().orElse(null),
                game.variant().mode(),
                game.card().versus().orElse(null),
                game.card().occasion().orElse(null),
                game.variant().rules(),
                game.played().toString(),
                game.card().moves().isEmpty()
                        ? List.of()
                        : List.of(game.card().moves().split(" ")));
    }

    private String describe(Summary game) {
        String result = game.result()
                .map(known -> game.variant().contest() ? messages.name("result", known) : messages.text("result.done"))
                .orElse(messages.text("result.paused"));
        String name = names.computeIfAbsent(game.variant(), variant -> variant.name(messages));
        return Columns.left(result, RESULT_WIDTH) + " " + game.card().describe(name, messages);
    }
}
