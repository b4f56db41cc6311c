package games.yomi.cli;

import games.yomi.console.hitblow.HitBlowMatch;
import games.yomi.console.hitblow.HitBlowPositions;
import games.yomi.console.text.Typed;
import games.yomi.console.tictactoe.TicTacToeMatch;
import games.yomi.console.tictactoe.TicTacToePositions;
import games.yomi.hitblow.HitBlowNotation;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code yomi judge}: scores a guess, or judges a board. */
@Command
final class JudgeCommand implements YomiCommand {
    @Mixin(name = HitBlowMatch.GAME)
    final RuleFlags ruleFlags = new RuleFlags();

    @Mixin(name = TicTacToeMatch.GAME)
    final BoardFlags boardFlags = new BoardFlags();

    @Parameters(paramLabel = "POSITION", descriptionKey = "position")
    List<String> arguments = new ArrayList<>();

    @Override
    public int run(Context context) {
        GameName game = context.requiredGame();
        if (arguments.isEmpty()) {
            throw UsageReason.NO_POSITION.refuse();
        }
        return switch (game) {
            // Joined, two arguments such as "1 2 3 4" could no longer be told apart.
            case HITBLOW ->
                context.answer(
                        arguments,
                        line -> HitBlowPositions.judge(
                                arguments.size() == 2
                                        ? arguments.stream()
                                                .map(Typed::normalise)
                                                .toList()
                                        : HitBlowNotation.codes(line),
                                ruleFlags::rules));
            case TICTACTOE -> context.answer(arguments, TicTacToePositions.judge(boardFlags::adjust, context.messages));
        };
    }
}
