package games.yomi.repl;

import games.yomi.game.Level;
import games.yomi.game.Lists;
import games.yomi.game.RefusedException;
import games.yomi.screen.Messages;
import games.yomi.store.Settings;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The menu that opens when no game is chosen. It offers only what there is to do. */
record MainMenu(GameModule.Options options, Session session) {

    /** The game to play; empty if the player left. */
    Optional<GameRecord<?, ?>> ask() {
        return Menu.ask(this::build, false, session);
    }

    private Menu<GameRecord<?, ?>> build() {
        Messages messages = session.messages();
        List<Menu.Item<GameRecord<?, ?>>> games = new ArrayList<>();
        List<Menu.Item<GameRecord<?, ?>>> others = new ArrayList<>();
        for (GameModule game : session.archive().games()) {
            List<Menu.Item<GameRecord<?, ?>>> own = game.menu(options, session);
            games.add(own.get(0));
            others.addAll(own.subList(1, own.size()));
        }
        // An opponent, a seed or a number of games would mean nothing to the other items.
        if (options.isGiven()) {
            return new Menu<>(messages.text("menu.top"), games);
        }
        Optional<Archive.LoadedGame> last =
                session.context().settings().flatMap(Settings::lastGame).flatMap(session.archive()::peek);
        last.ifPresent(loaded -> {
            GameRecord<?, ?> again = GameRecord.start(loaded.game().setup().fresh());
            games.add(0, Menu.Item.giving("again", messages.text("menu.top.again", describe(again)), () -> again));
        });
        pausedGame().ifPresent(paused -> {
            Menu.Item<GameRecord<?, ?>> resume = Menu.Item.giving(
                    "resume",
                    messages.text("menu.top.resume", describe(paused.game())),
                    () -> session.resume(Optional.of(paused.id())));
            // The last game played comes first, and if it is unfinished the player most likely wants to go on.
            if (last.filter(game -> game.id().equals(paused.id())).isPresent()) {
                games.add(0, resume);
            } else {
                others.add(resume);
            }
        });
        others.add(Menu.Item.opening("puzzle", messages.text("menu.top.puzzle"), this::puzzles));
        long mistakes = session.training().allWaiting().stream()
                .filter(mistake -> session.archive().has(mistake.id()))
                .count();
        if (mistakes > 0) {
            others.add(Menu.Item.showing("practice", messages.text("menu.top.practice", mistakes), this::practise));
        }
        others.add(Menu.Item.showing("stats", messages.text("menu.top.stats"), this::showStatistics));
        others.add(new Menu.Item<>(
                "history",
                messages.text("menu.top.history"),
                () -> new HistoryMenu(session).show(false),
                Optional.empty()));
        others.add(Menu.Item.showing("language", messages.text("menu.top.language"), session::switchLanguage));
        return new Menu<>(messages.text("menu.top"), Lists.concat(games, others));
    }

    private Menu<GameRecord<?, ?>> puzzles() {
        Messages messages = session.messages();
        List<Menu.Item<GameRecord<?, ?>>> items = new ArrayList<>();
        for (GameModule game : session.archive().games()) {
            game.analyst()
                    .ifPresent(analyst -> items.add(Menu.Item.opening(
                            game.name(),
                            messages.text(game.name() + ".name"),
                            () -> Menu.last(
                                    messages,
                                    "menu.level",
                                    List.of(Level.EASY, Level.NORMAL, Level.HARD),
                                    level -> GameRecord.start(analyst.puzzle(level, Seeding.of(Optional.empty())))))));
        }
        return new Menu<>(messages.text("menu.puzzle"), items);
    }

    /** A data folder that cannot be read is reported when a game is saved, and must not keep the menu from opening. */
    private Optional<Archive.LoadedGame> pausedGame() {
        try {
            return session.archive().quiet().latestUnfinished();
        } catch (RefusedException unreadable) {
            return Optional.empty();
        }
    }

    private void practise() {
        if (new Practice(session).ofAllGames()) {
            session.dialogue.pause();
        }
    }

    private void showStatistics() {
        session.dialogue.page(new StatsReporter(session).reports());
    }

    private String describe(GameRecord<?, ?> game) {
        return game.scorecard().describe(game.setup().variant().name(session.messages()), session.messages());
    }
}
