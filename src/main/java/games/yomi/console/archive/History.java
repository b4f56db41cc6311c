package games.yomi.console.archive;

import games.yomi.console.Match;
import games.yomi.console.screen.Report;
import games.yomi.console.text.Columns;
import games.yomi.console.text.Messages;
import games.yomi.console.text.Style;
import games.yomi.console.text.Typed;
import games.yomi.json.JsonObject;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Lists games, newest first, under the day that each was last played. It never shows a move or a secret. */
public final class History {
    private static final int ID_WIDTH = 8;
    private static final int RESULT_WIDTH = 6;

    private final Messages messages;
    private final ZoneId zone;
    private final Map<Match<?>, String> variants = new HashMap<>();

    public History(Messages messages, ZoneId zone) {
        this.messages = messages;
        this.zone = zone;
    }

    /** Shows the newest games, up to a limit. */
    public void show(List<Summary> games, int limit, Consumer<Report> output) {
        LocalDate heading = LocalDate.MIN;
        for (Summary game : games.subList(0, Math.min(limit, games.size()))) {
            LocalDate day = LocalDate.ofInstant(game.played(), zone);
            if (!day.equals(heading)) {
                output.accept(Report.text(List.of(Style.STRONG.on(day.toString()))));
                heading = day;
            }
            output.accept(Report.of(json(game), row(game)));
        }
        if (games.isEmpty()) {
            output.accept(Report.text(List.of(messages.text("history.empty"))));
        } else if (games.size() > limit) {
            output.accept(Report.text(List.of(messages.text("history.more", games.size() - limit))));
        }
    }

    private static JsonObject json(Summary game) {
        return JsonObject.of("id", game.id())
                .with("game", game.kind().game())
                .with("finished", game.result().isPresent())
                .withOptional("result", game.result())
                .with("mode", game.kind().mode())
                .withOptional("vs", game.versus())
                .withOptional("occasion", game.occasion())
                .with("rules", game.kind().rules())
                .with("time", game.played());
    }

    private String row(Summary game) {
        String result = game.result()
                .map(known -> game.kind().isContest() ? messages.name("result", known) : messages.text("result.done"))
                .orElse(messages.text("result.paused"));
        String variant = variants.computeIfAbsent(
                game.kind(), kind -> kind.view(messages).variant());
        String description = game.versus()
                .map(versus -> messages.name("versus", versus))
                .or(() -> game.occasion().map(occasion -> messages.text("occasion." + occasion)))
                .map(detail -> messages.text("list", variant, detail))
                .orElse(variant);
        return Columns.left(Typed.visible(game.id()), ID_WIDTH) + "  " + Columns.left(result, RESULT_WIDTH) + " "
                + description;
    }
}
