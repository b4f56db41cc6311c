package games.yomi.cli;

import games.yomi.console.hitblow.HitBlowMatch;
import games.yomi.console.hitblow.HitBlowPositions;
import games.yomi.console.screen.Report;
import games.yomi.console.text.Typed;
import games.yomi.console.tictactoe.TicTacToeMatch;
import games.yomi.console.tictactoe.TicTacToePositions;
import games.yomi.hitblow.HitBlowNotation;
import java.util.List;
import java.util.function.Function;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code yomi judge}: scores a guess, or judges a board. */
@Command
final class JudgeCommand implements YomiCommand {
    @Mixin(name = HitBlowMatch.GAME)
    final RuleFlags ruleFlags = new RuleFlags();

    @Mixin(name = TicTacToeMatch.GAME)
    final BoardFlags boardFlags = new BoardFlags();

    @Mixin
    final Positions positions = new Positions();

    @Override
    public int run(Context context) {
        GameName game = context.requiredGame();
        if (positions.arguments.isEmpty()) {
            throw UsageReason.NO_POSITION.refuse();
        }
        Function<String, Report> judge = switch (game) {
            case HITBLOW -> line -> HitBlowPositions.judge(codesOf(line), ruleFlags::rules);
            case TICTACTOE -> TicTacToePositions.judge(boardFlags::adjust, context.messages);
        };
        return positions.answer(context, judge);
    }

    /** Two arguments are the two codes. Once joined into a line, codes typed as "1 2 3 4" could not be told apart. */
    private List<String> codesOf(String line) {
        return positions.arguments.size() == 2
                ? positions.arguments.stream().map(Typed::normalise).toList()
                : HitBlowNotation.codes(line);
    }
}
