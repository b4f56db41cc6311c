package games.yomi.console.hitblow;

import games.yomi.console.Match;
import games.yomi.console.SavedSeats;
import games.yomi.console.Seeding;
import games.yomi.console.text.Typed;
import games.yomi.game.Level;
import games.yomi.game.Names;
import games.yomi.hitblow.Guesses;
import games.yomi.hitblow.HitBlowGame;
import games.yomi.hitblow.HitBlowNotation;
import games.yomi.hitblow.HitBlowRules;
import games.yomi.hitblow.Repeats;
import games.yomi.hitblow.solver.Guesser;
import games.yomi.hitblow.solver.HitBlowSolver;
import games.yomi.json.JsonObject;
import games.yomi.store.SavedGame;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/**
 * What the matches of the three modes share.
 *
 * @param <S> the mode's state
 */
public abstract class HitBlowMatch<S extends HitBlowGame<S>> implements Match<S> {
    public static final String GAME = "hitblow";

    final HitBlowRules rules;
    private final Mode mode;
    private final Seeding seeding;
    private @Nullable HitBlowSolver solver;

    HitBlowMatch(HitBlowRules rules, Mode mode, Seeding seeding) {
        this.rules = rules;
        this.mode = mode;
        this.seeding = seeding;
    }

    public static Match<?> restore(SavedGame saved) {
        JsonObject json = saved.rules();
        HitBlowRules rules = new HitBlowRules(
                json.integer("digits"),
                json.integer("symbols"),
                json.constant("repeats", Repeats.class),
                json.integer("tries"));
        JsonObject setup = saved.setup();
        Seeding seeding = Seeding.restore(setup);
        return switch (setup.constant("mode", Mode.class)) {
            case SOLO -> new SoloMatch(rules, seeding, Secret.restore(rules, setup));
            case SETTER -> new SetterMatch(rules, seeding);
            case DUEL -> new DuelMatch(rules, seeding, SavedSeats.restore(setup));
        };
    }

    @Override
    public final String game() {
        return GAME;
    }

    @Override
    public final JsonObject rules() {
        return JsonObject.of("digits", rules.digits())
                .with("symbols", rules.symbols())
                .with("repeats", rules.repeats())
                .with("tries", rules.tries());
    }

    @Override
    public final String mode() {
        return Names.of(mode);
    }

    @Override
    public JsonObject setup() {
        return JsonObject.of("mode", mode).with(seeding.toJson());
    }

    @Override
    public final Seeding seeding() {
        return seeding;
    }

    @Override
    public final OptionalDouble optimalAverage() {
        return solver().optimalAverage();
    }

    @Override
    public String sampleMove() {
        return rules.randomSecret(new Random(0)).digits();
    }

    /** Made on first use: the first screen does not need it, and nor does replaying a saved game. */
    final synchronized HitBlowSolver solver() {
        if (solver == null) {
            solver = new HitBlowSolver(rules);
        }
        return solver;
    }

    /** The computer's next guess. It is given the clues and never the secret. */
    final String computerGuess(Level level, Guesses guesses) {
        Random random = seeding.seed().random("guess " + guesses.count());
        return new Guesser(solver(), level).next(guesses.clues(), random).digits();
    }

    static String digitsOf(String line) {
        return HitBlowNotation.digits(Typed.withoutKana(line));
    }

    static OptionalInt guessesIfSolved(Guesses guesses) {
        return guesses.isSolved() ? OptionalInt.of(guesses.count()) : OptionalInt.empty();
    }
}
