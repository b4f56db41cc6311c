package games.yomi.console;

import games.yomi.game.Seed;
import games.yomi.json.JsonObject;
import games.yomi.store.Tokens;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;

/** A game's seed, and whether the player chose it. */
public record Seeding(Seed seed, boolean chosen) {
    private static final int LENGTH = 8;

    public static Seeding of(Optional<String> text) {
        return new Seeding(new Seed(text.orElse(Tokens.draw(ThreadLocalRandom.current(), LENGTH))), text.isPresent());
    }

    public static Seeding restore(JsonObject setup) {
        return new Seeding(new Seed(setup.string("seed")), setup.bool("seedChosen"));
    }

    public JsonObject toJson() {
        return JsonObject.of("seed", seed.text()).with("seedChosen", chosen);
    }

    /** A chosen seed fixes the whole series. Any other is shown at the end, so it must not give away the next. */
    public Seeding next() {
        return of(chosen ? Optional.of(Tokens.draw(seed.random("next game"), LENGTH)) : Optional.empty());
    }

    public String flag() {
        return "--seed " + seed.text();
    }
}
