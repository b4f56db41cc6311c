package games.yomi.hitblow.ui;

import games.yomi.history.Scorecard;
import games.yomi.history.Variant;
import games.yomi.hitblow.AssistGame;
import games.yomi.hitblow.Clue;
import games.yomi.hitblow.ClueNotation;
import games.yomi.hitblow.HitBlowNotation;
import games.yomi.hitblow.HitBlowReason;
import games.yomi.hitblow.HitBlowRules;
import games.yomi.hitblow.Move;
import games.yomi.hitblow.Note;
import games.yomi.hitblow.coach.HitBlowCoach;
import games.yomi.hitblow.solver.Conflicts;
import games.yomi.repl.Coaching;
import games.yomi.screen.Messages;
import java.util.List;
import java.util.Map;

/** The person plays elsewhere, and reports each guess with its score. Nothing is saved. */
record AssistSetup(HitBlowRules rules) implements HitBlowSetup<AssistGame> {

    @Override
    public Variant variant() {
        return RulesJson.variant(rules, Mode.ASSIST);
    }

    @Override
    public List<Object> toJson() {
        return List.of(Map.of("mode", Mode.ASSIST));
    }

    @Override
    public AssistGame start() {
        return AssistGame.start(rules, Conflicts::smallest);
    }

    @Override
    public Move parse(AssistGame state, String line) {
        if (Note.isMeant(line) || HitBlowNotation.isCodeAlone(line, rules.digits())) {
            return HitBlowSetup.super.parse(state, line);
        }
        List<Clue> clues = ClueNotation.clues(rules, line);
        if (clues.size() != 1) {
            throw HitBlowReason.NOT_ONE_CLUE.refuse();
        }
        return clues.get(0);
    }

    @Override
    public Scorecard scorecard(AssistGame state) {
        return Scorecard.UNSAVED;
    }

    @Override
    public AssistSetup next() {
        return this;
    }

    @Override
    public HitBlowView<AssistGame> view(Messages messages) {
        return new AssistView(rules, messages);
    }

    @Override
    public Coaching<AssistGame> coaching(Messages messages) {
        return new AssistCoaching(view(messages), new HitBlowCoach(rules));
    }
}
