package games.yomi.hitblow.ui;

import games.yomi.game.RefusedException;
import games.yomi.game.Seats;
import games.yomi.history.Scorecard;
import games.yomi.history.Variant;
import games.yomi.hitblow.DuelGame;
import games.yomi.hitblow.HitBlowNotation;
import games.yomi.hitblow.HitBlowReason;
import games.yomi.hitblow.HitBlowRules;
import games.yomi.hitblow.Move;
import games.yomi.hitblow.coach.HitBlowCoach;
import games.yomi.hitblow.solver.Guesser;
import games.yomi.hitblow.solver.HitBlowSolver;
import games.yomi.repl.Players;
import games.yomi.repl.Seeding;
import games.yomi.screen.Messages;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Each side hides a secret and guesses the other's. */
record DuelSetup(HitBlowRules rules, Seeding seeding, Seats seats) implements HitBlowSetup<DuelGame> {
    @Override
    public Variant variant() {
        return RulesJson.variant(rules, Mode.DUEL);
    }

    @Override
    public List<Object> toJson() {
        return List.of(Map.of("mode", Mode.DUEL), seeding, Players.toJson(seats));
    }

    @Override
    public DuelGame start() {
        return DuelGame.start(rules, seats);
    }

    @Override
    public Move parse(DuelGame state, String line) {
        if (!state.awaitsSecret()) {
            return HitBlowSetup.super.parse(state, line);
        }
        if (isNote(line)) {
            throw HitBlowReason.NO_HINT_YET.refuse();
        }
        try {
            return rules.secret(HitBlowNotation.symbols(line));
        } catch (RefusedException refused) {
            // Naming the digit would tell it to the other person.
            boolean telling = !seats.hasComputer() && refused.reason() == HitBlowReason.REPEATED_DIGIT;
            throw telling ? HitBlowReason.SECRET_REPEATS.refuse() : refused;
        }
    }

    /** The computer is given the clues and never the secret. */
    @Override
    public Optional<ComputerPlayer<DuelGame, Move>> computer() {
        return seats.versus()
                .level()
                .map(level -> new Guesser(new HitBlowSolver(rules), level))
                .map(guesser -> state -> state.awaitsSecret()
                        ? rules.randomSecret(seeding.random("secret"))
                        : guesser.next(
                                state.guesses().clues(),
                                HitBlowCoach.deadline(rules, state.situation()),
                                seeding.random("guess " + state.guesses().count())));
    }

    @Override
    public Scorecard scorecard(DuelGame state) {
        return Scorecard.of(seeding.seedChosen(), state.codes())
                .against(seats.versus())
                .withGuesses(state.guessesBy(seats.person()).needed());
    }

    @Override
    public DuelSetup next() {
        return new DuelSetup(rules, seeding.next(), seats.swapped());
    }

    @Override
    public DuelSetup fresh() {
        return new DuelSetup(rules, Seeding.of(Optional.empty()), seats);
    }

    @Override
    public HitBlowView<DuelGame> view(Messages messages) {
        return new DuelView(this, messages);
    }
}
