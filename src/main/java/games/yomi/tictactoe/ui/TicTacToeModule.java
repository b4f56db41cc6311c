package games.yomi.tictactoe.ui;

import games.yomi.command.UsageReason;
import games.yomi.game.Versus;
import games.yomi.json.JsonObject;
import games.yomi.repl.GameModule;
import games.yomi.repl.GameRecord;
import games.yomi.repl.GameSetup;
import games.yomi.repl.Menu;
import games.yomi.repl.Players;
import games.yomi.repl.Seeding;
import games.yomi.repl.Session;
import games.yomi.screen.Messages;
import games.yomi.store.SavedGame;
import games.yomi.tictactoe.BoardNotation;
import games.yomi.tictactoe.Mark;
import games.yomi.tictactoe.TicTacToeRules;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Tic-tac-toe, with its flags for play. */
public final class TicTacToeModule implements GameModule {
    static final String NAME = "tictactoe";

    // The board that everyone knows, then those on which games are most often won.
    private static final List<String> SIZES = List.of("3x3", "5x5", "8x8", "7x7", "6x6", "4x4");

    @Mixin
    private final BoardFlags boardFlags = new BoardFlags();

    @Option(names = "--play", paramLabel = "o|x")
    private @Nullable Mark mark;

    @Option(names = "--mouse")
    private boolean mouse;

    private final TicTacToeAnalyst analyst = new TicTacToeAnalyst();

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public GameRecord<?, ?> start(Options options, Session session) {
        if (mark != null && options.versus().equals(Optional.of(Versus.HUMAN))) {
            throw UsageReason.FLAGS_CONFLICT.refuse("--play", "--vs human");
        }
        return start(boardFlags.rules(), mark == null ? Mark.O : mark, options);
    }

    @Override
    public List<Menu.Item<GameRecord<?, ?>>> menu(Options options, Session session) {
        Messages messages = session.messages();
        return List.of(Menu.Item.opening(
                NAME,
                messages.text("menu.top.tictactoe"),
                () -> Players.opponentMenu(
                        options.versus(), messages, versus -> sizeMenu(options.against(versus), messages))));
    }

    @Override
    public GameSetup<?, ?> restore(SavedGame saved) {
        JsonObject json = saved.rules();
        TicTacToeRules rules = new TicTacToeRules(json.integer("width"), json.integer("height"), json.integer("line"));
        return new TicTacToeSetup(rules, Seeding.restore(saved.setup()), Players.restore(saved.setup()));
    }

    @Override
    public boolean usesMouse() {
        return mouse;
    }

    @Override
    public Optional<Analyst> analyst() {
        return Optional.of(analyst);
    }

    private static GameRecord<?, ?> start(TicTacToeRules rules, Mark mark, Options options) {
        return GameRecord.start(new TicTacToeSetup(rules, Seeding.of(options.seed()), options.seats(mark.side())));
    }

    private static Menu<GameRecord<?, ?>> sizeMenu(Options options, Messages messages) {
        List<Menu.Item<GameRecord<?, ?>>> items = new ArrayList<>();
        for (String size : SIZES) {
            TicTacToeRules rules = BoardNotation.size(size);
            String label = messages.text("menu.size." + size, rules.line());
            items.add(
                    options.versus().equals(Optional.of(Versus.HUMAN))
                            ? Menu.Item.giving(size, label, () -> start(rules, Mark.O, options))
                            : Menu.Item.opening(
                                    size,
                                    label,
                                    () -> Menu.last(
                                            messages,
                                            "menu.mark",
                                            List.of(Mark.values()),
                                            mark -> start(rules, mark, options))));
        }
        return new Menu<>(messages.text("menu.size"), items);
    }
}
