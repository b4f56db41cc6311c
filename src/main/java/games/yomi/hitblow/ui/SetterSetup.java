package games.yomi.hitblow.ui;

import games.yomi.game.Normaliser;
import games.yomi.game.RefusedException;
import games.yomi.game.SearchOptions;
import games.yomi.history.Scorecard;
import games.yomi.history.Variant;
import games.yomi.hitblow.Clue;
import games.yomi.hitblow.ClueNotation;
import games.yomi.hitblow.Code;
import games.yomi.hitblow.HitBlowRules;
import games.yomi.hitblow.Move;
import games.yomi.hitblow.Score;
import games.yomi.hitblow.ScoreNotation;
import games.yomi.hitblow.SetterGame;
import games.yomi.hitblow.solver.Conflicts;
import games.yomi.hitblow.solver.HitBlowSolver;
import games.yomi.repl.Seeding;
import games.yomi.screen.Messages;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The computer guesses, and the person scores. */
record SetterSetup(HitBlowRules rules, Seeding seeding) implements HitBlowSetup<SetterGame> {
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
        return state.isComputersTurn() ? rules.guess(line) : score(state.asked().orElseThrow(), line);
    }

    @Override
    public Optional<ComputerPlayer<SetterGame, Move>> computer() {
        HitBlowSolver solver = new HitBlowSolver(rules);
        return Optional.of(state ->
                solver.advise(state.guesses().clues(), SearchOptions.NORMAL).guess());
    }

    @Override
    public Scorecard scorecard(SetterGame state) {
        return Scorecard.of(seeding.seedChosen(), state.codes())
                .withGuesses(state.guesses().needed());
    }

    @Override
    public SetterSetup next() {
        return new SetterSetup(rules, seeding.next());
    }

    @Override
    public SetterSetup fresh() {
        return new SetterSetup(rules, Seeding.of(Optional.empty()));
    }

    @Override
    public boolean couldBeMove(String words) {
        return false;
    }

    @Override
    public HitBlowView<SetterGame> view(Messages messages) {
        return new SetterView(rules, messages);
    }

    /** A score alone, or after the guess that it is for. */
    private Score score(Code asked, String line) {
        try {
            return ScoreNotation.score(line);
        } catch (RefusedException refused) {
            boolean named = line.length() > asked.length() && line.contains(Normaliser.normalise(asked.toString()));
            List<Clue> clues = named ? ClueNotation.clues(rules, line) : List.of();
            if (clues.size() != 1 || !clues.get(0).guess().equals(asked)) {
                throw refused;
            }
            return clues.get(0).score();
        }
    }
}
