package games.yomi.hitblow.ui;

import games.yomi.game.Lists;
import games.yomi.hitblow.Preset;
import games.yomi.repl.GameModule;
import games.yomi.repl.GameRecord;
import games.yomi.repl.Menu;
import games.yomi.repl.Players;
import games.yomi.repl.Session;
import games.yomi.screen.Messages;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;

/** The menus that lead to a game of hit and blow. */
record HitBlowMenus(GameModule.Options options, Session session) {
    private static final int EARLIER_DAYS = 14;

    List<Menu.Item<GameRecord<?, ?>>> items() {
        Messages messages = session.messages();
        DailyPuzzle today =
                new DailyPuzzle(Preset.CLASSIC.rules(), session.context().today());
        return List.of(
                Menu.Item.opening(HitBlowModule.NAME, messages.text("menu.top.hitblow"), this::modes),
                Menu.Item.giving(
                        "daily", messages.text("menu.top.daily", today.status(session)), () -> today.open(session)));
    }

    private Menu<GameRecord<?, ?>> modes() {
        Messages messages = session.messages();
        List<Mode> modes = options.versus().isEmpty() ? List.of(Mode.values()) : List.of(Mode.DUEL);
        Menu<GameRecord<?, ?>> menu = Menu.of(
                messages,
                "menu.mode",
                modes,
                mode -> mode == Mode.DUEL
                        ? Players.opponentMenu(
                                options.versus(), messages, versus -> presets(mode, options.against(versus)))
                        : presets(mode, options));
        return options.isGiven()
                ? menu
                : new Menu<>(
                        menu.title(),
                        Lists.append(
                                menu.items(),
                                Menu.Item.opening("earlier", messages.text("menu.earlier.item"), this::earlierDays)));
    }

    private Menu<GameRecord<?, ?>> presets(Mode mode, GameModule.Options chosen) {
        Messages messages = session.messages();
        Menu<GameRecord<?, ?>> menu = Menu.last(
                messages,
                "menu.rules",
                List.of(Preset.values()),
                preset -> HitBlowModule.start(mode, preset.rules(), chosen));
        return new Menu<>(
                menu.title(),
                Lists.append(
                        menu.items(),
                        Menu.Item.giving(
                                "hard",
                                messages.text("menu.rules.hard"),
                                () -> HitBlowModule.start(
                                        mode, Preset.CLASSIC.rules().withHardRule(), chosen))));
    }

    private Menu<GameRecord<?, ?>> earlierDays() {
        List<Menu.Item<GameRecord<?, ?>>> days = new ArrayList<>();
        for (int ago = 1; ago <= EARLIER_DAYS; ago++) {
            LocalDate day = session.context().today().minusDays(ago);
            days.add(Menu.Item.giving(
                    day.toString(), day.toString(), new DailyPuzzle(Preset.CLASSIC.rules(), day)::practice));
        }
        return new Menu<>(session.messages().text("menu.earlier"), days);
    }
}
