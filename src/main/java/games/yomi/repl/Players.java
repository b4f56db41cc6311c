package games.yomi.repl;

import games.yomi.game.Result;
import games.yomi.game.Seats;
import games.yomi.game.Side;
import games.yomi.game.Versus;
import games.yomi.json.JsonObject;
import games.yomi.screen.Messages;
import games.yomi.screen.Style;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** The two sides of a game, as menus, screens and saved games name them. */
public record Players(Seats seats, Messages messages) {
    private record SeatsJson(Versus vs, Side side) {}

    public static Object toJson(Seats seats) {
        return new SeatsJson(seats.versus(), seats.person());
    }

    public static Seats restore(JsonObject setup) {
        return new Seats(setup.constant("side", Side.class), setup.constant("vs", Versus.class));
    }

    /** Asks for an opponent and goes on to the next menu, or goes straight there if a flag named one. */
    public static <T> Menu<T> opponentMenu(Optional<Versus> named, Messages messages, Function<Versus, Menu<T>> next) {
        List<Versus> opponents = List.of(Versus.NORMAL, Versus.EASY, Versus.HARD, Versus.BEST, Versus.HUMAN);
        return named.map(next).orElseGet(() -> Menu.of(messages, "menu.versus", opponents, next));
    }

    public String name(Side side) {
        return messages.text("player." + role(side));
    }

    public String verdict(Result result, boolean gaveUp) {
        Optional<Side> winner = seats.winner(result);
        if (winner.isEmpty()) {
            return Style.STRONG.on(messages.text("wins.nobody"));
        }
        Side side = winner.get();
        String verdict = (seats.isComputer(side) ? Style.STRONG : Style.GOOD).on(messages.text("wins." + role(side)));
        return gaveUp ? messages.text("both", messages.text("gave-up", name(side.other())), verdict) : verdict;
    }

    private String role(Side side) {
        if (seats.hasComputer()) {
            return side == seats.person() ? "you" : "computer";
        }
        return side == seats.person() ? "first" : "second";
    }
}
