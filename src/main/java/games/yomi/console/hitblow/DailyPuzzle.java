package games.yomi.console.hitblow;

import games.yomi.console.Seeding;
import games.yomi.game.Names;
import games.yomi.game.Seed;
import games.yomi.hitblow.HitBlowRules;
import games.yomi.store.Tokens;
import java.time.LocalDate;
import java.util.Optional;

/** The puzzle that everyone gets on one date under one set of rules. */
public record DailyPuzzle(HitBlowRules rules, LocalDate date) {
    // Longer than a random ID, so that the two kinds never meet.
    private static final int ID_LENGTH = 8;

    /** The same for every attempt, which is how an earlier one is found without reading any other game. */
    public String id() {
        return Tokens.draw(seed().random("id"), ID_LENGTH);
    }

    public SoloMatch firstAttempt() {
        return match(Secret.Source.DAILY);
    }

    public SoloMatch practice() {
        return match(Secret.Source.PRACTICE);
    }

    private SoloMatch match(Secret.Source source) {
        Secret secret = new Secret(Secret.drawn(rules, seed()).code(), source, Optional.of(date.toString()));
        return new SoloMatch(rules, Seeding.of(Optional.empty()), secret);
    }

    /** Changing this text would give players of different releases different puzzles. */
    private Seed seed() {
        return new Seed("daily " + date + " " + rules.digits() + " " + rules.symbols() + " " + Names.of(rules.repeats())
                + " " + rules.tries());
    }
}
