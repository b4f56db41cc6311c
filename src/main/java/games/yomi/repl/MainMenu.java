package games.yomi.repl;

import games.yomi.game.Lists;
import games.yomi.history.StatsView;
import games.yomi.screen.Messages;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The menu that opens when no game is chosen. */
public final class MainMenu {
    private MainMenu() {}

    public static Menu<GameRecord<?, ?>> of(List<GameModule> games, GameModule.Options options, Session session) {
        Messages messages = session.messages();
        List<Menu.Item<GameRecord<?, ?>>> items = new ArrayList<>();
        List<Menu.Item<GameRecord<?, ?>>> others = new ArrayList<>();
        for (GameModule game : games) {
            List<Menu.Item<GameRecord<?, ?>>> own = game.menu(options, session);
            items.add(own.get(0));
            others.addAll(own.subList(1, own.size()));
        }
        others.add(
                Menu.Item.giving("resume", messages.text("menu.top.resume"), () -> session.resume(Optional.empty())));
        others.add(Menu.Item.showing(
                "stats",
                messages.text("menu.top.stats"),
                () -> new StatsView(messages).of(session.archive().summaries()).forEach(session::print)));
        // An opponent, a seed or a number of games would mean nothing to the other items.
        boolean gamesOnly = options.versus().isPresent()
                || options.seed().isPresent()
                || options.games().isPresent();
        return new Menu<>(messages.text("menu.top"), gamesOnly ? items : Lists.concat(items, others));
    }
}
