package games.yomi.hitblow.ui;

import games.yomi.game.Level;
import games.yomi.history.Scorecard;
import games.yomi.history.Variant;
import games.yomi.hitblow.Quiz;
import games.yomi.repl.GameView;
import games.yomi.screen.Messages;
import java.util.List;
import java.util.Optional;

/** A puzzle or an exercise. Neither is saved, and they differ only in what is asked and what is said of the answer. */
interface QuizSetup extends HitBlowSetup<Quiz> {
    /** {@link Variant#PUZZLE} or {@link Variant#PRACTICE}. */
    String mode();

    /** Short lines that stand above the clues. */
    List<String> task(Messages messages);

    /** How it ended, beginning with the verdict. */
    List<String> ending(Quiz state, Messages messages);

    default Optional<Level> level() {
        return Optional.empty();
    }

    default Optional<GameView.Replay> replay() {
        return Optional.empty();
    }

    @Override
    default Variant variant() {
        return new Variant(
                HitBlowModule.NAME,
                mode(),
                RulesJson.variant(rules(), Mode.SOLO).rules());
    }

    @Override
    default List<Object> toJson() {
        return List.of();
    }

    @Override
    default Scorecard scorecard(Quiz state) {
        return Scorecard.UNSAVED;
    }

    @Override
    default HitBlowView<Quiz> view(Messages messages) {
        return new QuizView(this, messages);
    }
}
