package games.yomi.console;

import games.yomi.console.text.Messages;
import games.yomi.console.text.Style;
import games.yomi.game.Result;
import games.yomi.game.Seats;
import games.yomi.game.Side;

/** The names of the two sides, as the people at the keyboard know them. */
public record Players(Seats seats, Messages messages) {
    public String name(Side side) {
        return messages.text("player." + role(side));
    }

    public String verdict(Result result, boolean gaveUp) {
        return gaveUp ? messages.text("both", messages.text("gave-up"), verdict(result)) : verdict(result);
    }

    private String verdict(Result result) {
        return seats.winner(result)
                .map(side ->
                        (seats.isComputer(side) ? Style.STRONG : Style.GOOD).on(messages.text("wins." + role(side))))
                .orElse(Style.STRONG.on(messages.text("wins.nobody")));
    }

    private String role(Side side) {
        if (seats.hasComputer()) {
            return side == seats.person() ? "you" : "computer";
        }
        return side == seats.person() ? "first" : "second";
    }
}
