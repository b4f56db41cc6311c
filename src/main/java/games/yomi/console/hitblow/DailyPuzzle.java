package games.yomi.console.hitblow;

import games.yomi.console.Autosave;
import games.yomi.console.Playthrough;
import games.yomi.console.Seeding;
import games.yomi.console.archive.Archive;
import games.yomi.console.archive.KeptGame;
import games.yomi.game.Names;
import games.yomi.game.RefusedException;
import games.yomi.game.Seed;
import games.yomi.hitblow.HitBlowRules;
import games.yomi.store.Tokens;
import java.time.LocalDate;
import java.util.Optional;
import java.util.function.Supplier;

/** The puzzle that everyone gets on one date under one set of rules. */
public record DailyPuzzle(HitBlowRules rules, LocalDate date) {
    // Longer than a random ID, so that the two kinds never meet.
    private static final int ID_LENGTH = 8;

    /** The puzzle: new, continued, or for practice if it has been finished. */
    public Playthrough<?> open(Autosave autosave, Supplier<Archive> saved) {
        if (!autosave.isOn()) {
            return Playthrough.start(match(Secret.Source.DAILY));
        }
        autosave.claim(id());
        Archive archive = saved.get();
        try {
            Optional<KeptGame> earlier = archive.find(id());
            if (earlier.isEmpty()) {
                return Playthrough.start(match(Secret.Source.DAILY));
            }
            if (!earlier.get().isFinished()) {
                return earlier.get().game();
            }
        } catch (RefusedException unreadable) {
            archive.warnings().accept(unreadable);
        }
        // Letting go of the ID leaves the earlier attempt's file as it is.
        autosave.release();
        return Playthrough.start(match(Secret.Source.PRACTICE));
    }

    /** The same for every attempt, which is how an earlier one is found without reading any other game. */
    private String id() {
        return Tokens.draw(seed().random("id"), ID_LENGTH);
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
