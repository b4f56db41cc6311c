package games.yomi.repl;

import games.yomi.history.HistoryView;
import games.yomi.history.Summary;
import java.util.List;
import java.util.Optional;

/** The list of saved games. On a full terminal it is a menu, from which a game opens. */
public record HistoryMenu(Session session) {
    // Any more would scroll the newest off the screen.
    private static final int MOST_IN_PLAIN_LINES = 20;

    /** Shows the games, and returns any unfinished one that the player chose to go on with. */
    public Optional<GameRecord<?, ?>> show(boolean all) {
        List<Summary> games = session.archive().summaries();
        HistoryView view = new HistoryView(
                session.messages(), session.context().environment().zone());
        if (session.dialogue.window().isEmpty() || games.isEmpty()) {
            view.show(games, all || !session.hasPerson() ? Integer.MAX_VALUE : MOST_IN_PLAIN_LINES, session::print);
            return Optional.empty();
        }
        Menu<Summary> menu = new Menu<>(
                session.messages().text("history.choose"),
                games.stream()
                        .map(game -> Menu.Item.giving(game.id(), view.label(game), () -> game))
                        .toList());
        for (Optional<Summary> chosen = Menu.ask(() -> menu, true, session);
                chosen.isPresent();
                chosen = Menu.ask(() -> menu, true, session)) {
            Optional<String> id = chosen.map(Summary::id);
            if (chosen.get().result().isEmpty()) {
                return Optional.of(session.resume(id));
            }
            new ReviewPager(session).open(session.archive().get(id.get()).game(), id);
        }
        return Optional.empty();
    }
}
