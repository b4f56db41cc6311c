package games.yomi.console.hitblow;

import games.yomi.console.MatchView;
import games.yomi.console.SavedSeats;
import games.yomi.console.Seeding;
import games.yomi.console.Standing;
import games.yomi.console.text.Messages;
import games.yomi.game.RefusedException;
import games.yomi.game.Seats;
import games.yomi.hitblow.DuelGame;
import games.yomi.hitblow.HitBlowReason;
import games.yomi.hitblow.HitBlowRules;
import games.yomi.json.JsonObject;
import java.util.Optional;
import java.util.OptionalInt;

/** Each side hides a secret and guesses the other's. */
public final class DuelMatch extends HitBlowMatch<DuelGame> {
    final Seats seats;

    public DuelMatch(HitBlowRules rules, Seeding seeding, Seats seats) {
        super(rules, Mode.DUEL, seeding);
        this.seats = seats;
    }

    @Override
    public JsonObject setup() {
        return super.setup().with(SavedSeats.toJson(seats));
    }

    @Override
    public Optional<Seats> seats() {
        return Optional.of(seats);
    }

    @Override
    public DuelGame start() {
        return DuelGame.start(rules, seats);
    }

    @Override
    public String parseMove(DuelGame state, String line) {
        if (!state.awaitsSecret()) {
            return rules.guess(digitsOf(line)).digits();
        }
        try {
            return rules.secret(digitsOf(line)).digits();
        } catch (RefusedException refused) {
            // Naming the digit would tell it to the other person.
            boolean telling = !seats.hasComputer() && refused.refusal().reason() == HitBlowReason.REPEATED_DIGIT;
            throw telling ? HitBlowReason.SECRET_REPEATS.refuse() : refused;
        }
    }

    @Override
    public String computerMove(DuelGame state) {
        return state.awaitsSecret()
                ? Secret.drawn(rules, seeding().seed()).code().digits()
                : computerGuess(seats.versus().level(), state.guesses());
    }

    @Override
    public DuelMatch next() {
        return new DuelMatch(rules, seeding().next(), seats.swapped());
    }

    @Override
    public Standing standing() {
        return Standing.of(seats, seeding());
    }

    @Override
    public OptionalInt guessesNeeded(DuelGame state) {
        return guessesIfSolved(state.guessesBy(seats.person()));
    }

    @Override
    public MatchView<DuelGame> view(Messages messages) {
        return new DuelView(this, messages);
    }
}
