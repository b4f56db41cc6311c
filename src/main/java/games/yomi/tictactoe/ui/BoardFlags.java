package games.yomi.tictactoe.ui;

import games.yomi.game.Normaliser;
import games.yomi.tictactoe.BoardNotation;
import games.yomi.tictactoe.TicTacToeReason;
import games.yomi.tictactoe.TicTacToeRules;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that set tic-tac-toe's rules. */
final class BoardFlags {
    @Option(names = "--size", paramLabel = "N|WxH")
    @Nullable
    String size;

    @Option(names = "--line", paramLabel = "K")
    @Nullable
    Integer line;

    // Kept, since a batch asks for every line.
    private @Nullable TicTacToeRules named;

    TicTacToeRules rules() {
        return withLine(size().orElse(TicTacToeRules.STANDARD));
    }

    /** The size that a flag names, with its usual line length. */
    Optional<TicTacToeRules> size() {
        if (size != null && named == null) {
            named = BoardNotation.size(Normaliser.normalise(size));
        }
        return Optional.ofNullable(named);
    }

    /** These rules with the line length that the flags ask for; a refusal if the flags name another size. */
    TicTacToeRules adjust(TicTacToeRules usual) {
        if (size != null) {
            TicTacToeRules asked = size().orElseThrow();
            if (asked.width() != usual.width() || asked.height() != usual.height()) {
                throw TicTacToeReason.WRONG_SIZE.refuse(usual.width(), usual.height(), size);
            }
        }
        return withLine(usual);
    }

    private TicTacToeRules withLine(TicTacToeRules usual) {
        return line == null ? usual : new TicTacToeRules(usual.width(), usual.height(), line);
    }
}
