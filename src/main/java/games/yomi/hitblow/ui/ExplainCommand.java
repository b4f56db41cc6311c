package games.yomi.hitblow.ui;

import games.yomi.command.Command;
import games.yomi.command.Context;
import games.yomi.command.Positions;
import games.yomi.command.UsageReason;
import games.yomi.hitblow.Guesses;
import games.yomi.hitblow.coach.deduction.Deductions;
import picocli.CommandLine.Mixin;

/** {@code yomi explain}: what some clues prove, one step at a time. */
final class ExplainCommand implements Command {
    @Mixin(name = HitBlowModule.NAME)
    private final HitBlowAnalyst analyst = new HitBlowAnalyst();

    @Mixin
    private final Positions positions = new Positions();

    @Override
    public int run(Context context) {
        context.requireGame(HitBlowModule.NAME, "explain");
        if (positions.isEmpty()) {
            throw UsageReason.NO_POSITION.refuse();
        }
        return positions.answerInParts(context, position -> {
            Guesses guesses = analyst.read(position);
            return new ExplanationView(guesses, context.messages())
                    .reports(new Deductions(guesses.rules(), guesses.clues()).remaining());
        });
    }
}
