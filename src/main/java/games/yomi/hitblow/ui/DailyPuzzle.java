package games.yomi.hitblow.ui;

import games.yomi.game.Names;
import games.yomi.game.Seed;
import games.yomi.hitblow.Code;
import games.yomi.hitblow.HitBlowRules;
import games.yomi.repl.GameRecord;
import games.yomi.repl.Seeding;
import games.yomi.repl.Session;
import java.time.LocalDate;
import java.util.Optional;

/** The puzzle that everyone gets on one date under one set of rules. */
record DailyPuzzle(HitBlowRules rules, LocalDate date) {
    // Longer than a random ID, so that the two kinds never meet.
    private static final int ID_LENGTH = 8;

    /** The puzzle: new, continued, or for practice if it has been finished. */
    GameRecord<?, ?> open(Session session) {
        return session.startOnce(id(), setup(SoloSetup.Source.DAILY))
                .orElseGet(() -> GameRecord.start(setup(SoloSetup.Source.PRACTICE)));
    }

    /** The same for every attempt, which is how an earlier one is found without reading any other game. */
    private String id() {
        return Seed.token(seed().random("id"), ID_LENGTH);
    }

    private SoloSetup setup(SoloSetup.Source source) {
        Code secret = rules.randomSecret(seed().random("secret"));
        return new SoloSetup(rules, Seeding.of(Optional.empty()), secret, source, Optional.of(date));
    }

    /** Changing this text would give players of different releases different puzzles. */
    private Seed seed() {
        return new Seed("daily " + date + " " + rules.digits() + " " + rules.symbols() + " " + Names.of(rules.repeats())
                + " " + rules.tries());
    }
}
