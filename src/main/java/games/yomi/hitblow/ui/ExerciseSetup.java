package games.yomi.hitblow.ui;

import games.yomi.game.Lists;
import games.yomi.history.Variant;
import games.yomi.hitblow.Code;
import games.yomi.hitblow.HitBlowRules;
import games.yomi.hitblow.Quiz;
import games.yomi.hitblow.Turn;
import games.yomi.hitblow.coach.Appraisal;
import games.yomi.hitblow.coach.HitBlowCoach;
import games.yomi.hitblow.solver.Deadline;
import games.yomi.repl.Coaching;
import games.yomi.screen.Messages;
import games.yomi.screen.Report;
import games.yomi.screen.Style;
import java.util.List;

/** The position before a mistake, with the same deadline. A guess that is best or good puts it right. */
record ExerciseSetup(HitBlowRules rules, Turn mistake, HitBlowCoach coach) implements QuizSetup {
    @Override
    public String mode() {
        return Variant.PRACTICE;
    }

    @Override
    public Quiz start() {
        return Quiz.exercise(rules, mistake.before(), guess -> !appraise(guess).isMistake());
    }

    @Override
    public ExerciseSetup next() {
        return this;
    }

    @Override
    public List<String> task(Messages messages) {
        String task = messages.text("quiz.improve", mistake.clue().guess());
        Deadline deadline = HitBlowCoach.deadline(rules, mistake.before());
        return deadline.isSet() ? List.of(task, messages.text("quiz.deadline", deadline.triesLeft())) : List.of(task);
    }

    @Override
    public List<String> ending(Quiz state, Messages messages) {
        String verdict = state.isSolved()
                ? Style.GOOD.on(messages.text("quiz.mended"))
                : Style.STRONG.on(messages.text("quiz.not-mended"));
        // A player who gives up is told what was wrong with the old guess.
        Code guess = state.answer().orElse(mistake.clue().guess());
        return Lists.concat(List.of(verdict), grade(guess, messages).lines());
    }

    @Override
    public Coaching<Quiz> coaching(Messages messages) {
        return new HitBlowCoaching<>(view(messages), coach) {
            /** For scripts. A person reads the same under the verdict. */
            @Override
            public List<Report> comment(Quiz before, Quiz after) {
                return after.answer().stream()
                        .map(guess -> new Report(grade(guess, messages).json(), List.of()).asEvent("grade"))
                        .toList();
            }
        };
    }

    private Report grade(Code guess, Messages messages) {
        return new AppraisalView(rules, messages).report(appraise(guess));
    }

    private Appraisal appraise(Code guess) {
        return coach.appraise(mistake.before(), guess);
    }
}
