package games.yomi.hitblow.ui;

import games.yomi.game.Level;
import games.yomi.game.Names;
import games.yomi.game.Progress;
import games.yomi.history.Variant;
import games.yomi.hitblow.Clue;
import games.yomi.hitblow.Code;
import games.yomi.hitblow.HitBlowJudge;
import games.yomi.hitblow.HitBlowRules;
import games.yomi.hitblow.Quiz;
import games.yomi.hitblow.coach.HitBlowCoach;
import games.yomi.hitblow.coach.NoteHint;
import games.yomi.hitblow.coach.Puzzle;
import games.yomi.hitblow.coach.PuzzleMaker;
import games.yomi.hitblow.coach.deduction.Deductions;
import games.yomi.hitblow.coach.deduction.Step;
import games.yomi.repl.Coaching;
import games.yomi.repl.GameView;
import games.yomi.repl.Seeding;
import games.yomi.screen.Messages;
import games.yomi.screen.Style;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Clues that only one secret fits.
 *
 * @param asked the level that was asked for, which small or large rules may not have
 */
record PuzzleSetup(HitBlowRules rules, Level asked, Seeding seeding, Puzzle puzzle) implements QuizSetup {
    /** The hard rule is dropped: the answer has to fit every clue anyway. */
    static PuzzleSetup draw(HitBlowRules given, Level level, Seeding seeding) {
        HitBlowRules rules = new HitBlowRules(given.digits(), given.alphabet(), given.repeats(), given.tries(), false);
        return new PuzzleSetup(rules, level, seeding, PuzzleMaker.make(rules, level, seeding.random("puzzle")));
    }

    @Override
    public String mode() {
        return Variant.PUZZLE;
    }

    @Override
    public Quiz start() {
        return Quiz.puzzle(rules, puzzle.clues(), puzzle.secret());
    }

    @Override
    public PuzzleSetup next() {
        return draw(rules, asked, seeding.next());
    }

    @Override
    public Optional<Level> level() {
        return Optional.of(puzzle.level());
    }

    @Override
    public Optional<GameView.Replay> replay() {
        return Optional.of(
                new GameView.Replay("puzzle " + RuleNames.flags(rules) + " --level " + Names.of(asked), seeding));
    }

    @Override
    public List<String> task(Messages messages) {
        return asked == puzzle.level()
                ? List.of()
                : List.of(messages.faint(
                        "quiz.other-level",
                        messages.name("quiz.level", asked),
                        messages.name("quiz.level", puzzle.level())));
    }

    @Override
    public List<String> ending(Quiz state, Messages messages) {
        if (state.isSolved()) {
            return List.of(Style.GOOD.on(messages.text("quiz.solved", puzzle.secret())));
        }
        List<String> lines = new ArrayList<>(List.of(Style.STRONG.on(
                messages.text(state.answer().isPresent() ? "quiz.wrong" : "solo.gave-up", puzzle.secret()))));
        state.answer().ifPresent(answer -> lines.add(brokenClue(answer, messages)));
        return lines;
    }

    @Override
    public Coaching<Quiz> coaching(Messages messages) {
        return new HitBlowCoaching<>(
                view(messages), new HitBlowCoach(start().guesses().rules())) {
            /** That one secret fits is no news, so a nudge is the next step of reasoning. */
            @Override
            public Hint hint(Quiz state, boolean brief) {
                return brief && NoteHint.next(state.guesses()).isPresent() ? why(state) : super.hint(state, false);
            }

            @Override
            public Review fullReview(Quiz state, Progress progress) {
                ExplanationView explanation = new ExplanationView(start().guesses(), messages);
                List<Step> steps = new Deductions(rules, puzzle.clues()).remaining();
                return new Review(explanation.reports(steps), explanation.pages(steps));
            }
        };
    }

    private String brokenClue(Code answer, Messages messages) {
        Clue broken = puzzle.clues().stream()
                .filter(clue -> !clue.fits(answer))
                .findFirst()
                .orElseThrow();
        return messages.text(
                "quiz.broken",
                answer,
                puzzle.clues().indexOf(broken) + 1,
                broken.guess(),
                HitBlowView.text(HitBlowJudge.score(answer, broken.guess())),
                HitBlowView.text(broken.score()));
    }
}
