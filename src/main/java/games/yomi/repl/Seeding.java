package games.yomi.repl;

import games.yomi.game.Seed;
import games.yomi.json.JsonObject;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.ThreadLocalRandom;

/** A game's seed, and whether the player chose it. Its fields are those of a saved game. */
public record Seeding(String seed, boolean seedChosen) {
    private static final int LENGTH = 8;

    public static Seeding of(Optional<String> text) {
        return new Seeding(text.orElse(Seed.token(ThreadLocalRandom.current(), LENGTH)), text.isPresent());
    }

    public static Seeding restore(JsonObject setup) {
        return new Seeding(setup.string("seed"), setup.bool("seedChosen"));
    }

    public Random random(String purpose) {
        return new Seed(seed).random(purpose);
    }

    /** A chosen seed fixes the whole series. Any other is shown at the end, so it must not give away the next. */
    public Seeding next() {
        return of(seedChosen ? Optional.of(Seed.token(random("next game"), LENGTH)) : Optional.empty());
    }
}
