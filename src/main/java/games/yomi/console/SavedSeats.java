package games.yomi.console;

import games.yomi.game.Seats;
import games.yomi.game.Side;
import games.yomi.game.Versus;
import games.yomi.json.JsonObject;

/** The seats, as a saved game's setup holds them. */
public final class SavedSeats {
    private SavedSeats() {}

    public static JsonObject toJson(Seats seats) {
        return JsonObject.of("vs", seats.versus()).with("side", seats.person());
    }

    public static Seats restore(JsonObject setup) {
        return new Seats(setup.constant("side", Side.class), setup.constant("vs", Versus.class));
    }
}
