package games.yomi.hitblow.ui;

import games.yomi.game.SearchOptions;
import games.yomi.history.Scorecard;
import games.yomi.history.Variant;
import games.yomi.hitblow.HitBlowNotation;
import games.yomi.hitblow.HitBlowRules;
import games.yomi.hitblow.Move;
import games.yomi.hitblow.SetterGame;
import games.yomi.hitblow.solver.Conflicts;
import games.yomi.hitblow.solver.HitBlowSolver;
import games.yomi.repl.Coaching;
import games.yomi.repl.GameSetup;
import games.yomi.repl.GameView;
import games.yomi.repl.Seeding;
import games.yomi.screen.Messages;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The computer guesses, and the person scores. */
record SetterSetup(HitBlowRules rules, Seeding seeding) implements GameSetup<SetterGame, Move> {
    @Override
    public Variant variant() {
        return RulesJson.variant(rules, Mode.SETTER);
    }

    @Override
    public List<Object> toJson() {
        return List.of(Map.of("mode", Mode.SETTER), seeding);
    }

    @Override
    public SetterGame start() {
        return SetterGame.start(rules, Conflicts::smallest);
    }

    @Override
    public Move parse(SetterGame state, String line) {
        return state.isComputersTurn() ? rules.guess(line) : HitBlowNotation.score(line);
    }

    @Override
    public Optional<ComputerPlayer<SetterGame, Move>> computer() {
        HitBlowSolver solver = new HitBlowSolver(rules);
        return Optional.of(state ->
                solver.advise(state.guesses().clues(), SearchOptions.NORMAL).guess());
    }

    @Override
    public Scorecard scorecard(SetterGame state) {
        return Scorecard.of(seeding.seedChosen()).withGuesses(state.guesses().needed());
    }

    @Override
    public SetterSetup next() {
        return new SetterSetup(rules, seeding.next());
    }

    @Override
    public GameView<SetterGame> view(Messages messages) {
        return new SetterView(rules, messages);
    }

    @Override
    public Coaching<SetterGame> coaching(Messages messages) {
        return new HitBlowCoaching<>(new SetterView(rules, messages));
    }
}
