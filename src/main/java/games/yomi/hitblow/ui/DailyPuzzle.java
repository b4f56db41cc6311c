package games.yomi.hitblow.ui;

import games.yomi.game.Names;
import games.yomi.game.RefusedException;
import games.yomi.game.Result;
import games.yomi.game.Seed;
import games.yomi.history.DailyCalendar;
import games.yomi.hitblow.Code;
import games.yomi.hitblow.HitBlowRules;
import games.yomi.repl.GameRecord;
import games.yomi.repl.Seeding;
import games.yomi.repl.Session;
import games.yomi.screen.Messages;
import games.yomi.store.StoreReason;
import java.time.LocalDate;
import java.util.Optional;
import java.util.function.Function;

/** The puzzle that everyone gets on one date under one set of rules. */
record DailyPuzzle(HitBlowRules rules, LocalDate date) {
    // Longer than a random ID, so that the two kinds never meet.
    private static final int ID_LENGTH = 8;

    /** Today's puzzle: new, or continued. Once it is finished a person sees the result, and a script practises. */
    GameRecord<?, ?> open(Session session) {
        try {
            GameRecord<?, ?> game = session.startOnce(id(), setup(SoloSetup.Source.DAILY, false));
            if (game.result().isEmpty()) {
                return game;
            }
            if (session.hasPerson()) {
                return GameRecord.replay(setup(SoloSetup.Source.DAILY, true), game.actions());
            }
        } catch (RefusedException refused) {
            if (refused.reason() == StoreReason.GAME_IN_USE) {
                throw refused;
            }
            session.context().warn(refused);
        }
        return practice();
    }

    GameRecord<?, ?> practice() {
        return GameRecord.start(setup(SoloSetup.Source.PRACTICE, false));
    }

    /** What the menu says of it: whether it is done, and the streak. */
    String status(Session session) {
        Function<LocalDate, Optional<Result>> results = day -> session.archive()
                .peek(new DailyPuzzle(rules, day).id())
                .flatMap(loaded -> loaded.game().result());
        Messages messages = session.messages();
        String state = messages.text(session.archive()
                .peek(id())
                .map(today -> today.isFinished() ? "daily.done" : "daily.begun")
                .orElse("daily.open"));
        int streak = DailyCalendar.streak(date, results);
        return streak == 0 ? state : messages.text("daily.streak", state, streak);
    }

    /** The same for every attempt, which is how an earlier one is found without reading any other game. */
    private String id() {
        return Seed.token(seed().random("id"), ID_LENGTH);
    }

    private SoloSetup setup(SoloSetup.Source source, boolean keepsSecret) {
        Code secret = rules.randomSecret(seed().random("secret"));
        return new SoloSetup(rules, Seeding.of(Optional.empty()), secret, source, Optional.of(date), keepsSecret);
    }

    /** Changing this text would give players of different releases different puzzles. */
    private Seed seed() {
        return new Seed("daily " + date + " " + rules.digits() + " " + rules.symbols() + " " + Names.of(rules.repeats())
                + " " + rules.tries()
                + (rules.alphabet().isUsual() ? "" : " " + rules.alphabet().symbols()) + (rules.hard() ? " hard" : ""));
    }
}
