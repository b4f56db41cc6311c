package games.yomi.cli;

import games.yomi.console.Menu;
import games.yomi.console.Playthrough;
import games.yomi.console.Sitting;
import games.yomi.console.hitblow.Mode;
import games.yomi.console.text.Messages;
import games.yomi.game.Names;
import games.yomi.game.RefusedException;
import games.yomi.game.Versus;
import games.yomi.hitblow.Preset;
import games.yomi.tictactoe.BoardNotation;
import games.yomi.tictactoe.Mark;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Asks what to play, and sets the flags that the answers stand for. */
final class MainMenu {
    private enum Wish {
        HITBLOW,
        TICTACTOE,
        DAILY,
        RESUME,
        STATS
    }

    private static final List<String> SIZES = List.of("3x3", "4x4", "5x5", "6x6", "7x7", "8x8");

    private final PlayCommand flags;
    private final Context context;
    private final Sitting sitting;
    private final Messages messages;
    private Wish wish = Wish.HITBLOW;

    MainMenu(PlayCommand flags, Context context, Sitting sitting) {
        this.flags = flags;
        this.context = context;
        this.sitting = sitting;
        this.messages = context.messages;
    }

    /** The game to play; empty if the player left. */
    Optional<Playthrough<?>> ask() {
        while (top().run(sitting)) {
            flags.hitBlow.daily = wish == Wish.DAILY;
            try {
                switch (wish) {
                    case HITBLOW, DAILY -> {
                        return Optional.of(flags.open(GameName.HITBLOW, context, sitting));
                    }
                    case TICTACTOE -> {
                        return Optional.of(flags.open(GameName.TICTACTOE, context, sitting));
                    }
                    case RESUME -> {
                        return Optional.of(ResumeCommand.open(Optional.empty(), context, sitting));
                    }
                    case STATS -> StatsCommand.reports(context).forEach(sitting.screen()::print);
                }
            } catch (RefusedException refused) {
                sitting.autosave().release();
                sitting.refuse(refused);
            }
        }
        return Optional.empty();
    }

    private Menu top() {
        // An opponent, a seed or a number of games would mean nothing to the other choices.
        SeriesFlags series = flags.series;
        boolean gamesOnly = series.versus != null || series.seed != null || series.games != null;
        return menu(
                "menu.top",
                gamesOnly ? List.of(Wish.HITBLOW, Wish.TICTACTOE) : List.of(Wish.values()),
                this::wishChoice);
    }

    private Menu.Choice wishChoice(Wish option) {
        Menu.Choice choice = choice("menu.top", option, () -> wish = option);
        return switch (option) {
            case HITBLOW -> choice.then(this::modes);
            case TICTACTOE -> choice.then(() -> opponents(this::sizes));
            case DAILY, RESUME, STATS -> choice;
        };
    }

    private Menu modes() {
        List<Mode> modes = flags.series.versus == null ? List.of(Mode.values()) : List.of(Mode.DUEL);
        return menu(
                "menu.mode",
                modes,
                mode -> choice("menu.mode", mode, () -> flags.hitBlow.mode = mode)
                        .then(() -> mode == Mode.DUEL ? opponents(versus -> presets()) : presets()));
    }

    private Menu presets() {
        return menu(
                "menu.rules",
                List.of(Preset.values()),
                preset -> choice("menu.rules", preset, () -> flags.hitBlow.ruleFlags.preset = preset));
    }

    private Menu opponents(Function<Versus, Menu> next) {
        if (flags.series.versus != null) {
            return next.apply(flags.series.versus);
        }
        return menu(
                "menu.versus",
                List.of(Versus.NORMAL, Versus.EASY, Versus.BEST, Versus.HUMAN),
                versus -> choice("menu.versus", versus, () -> flags.series.versus = versus)
                        .then(() -> next.apply(versus)));
    }

    private Menu sizes(Versus versus) {
        return menu("menu.size", SIZES, size -> {
            String label = messages.text(
                    "menu.size.choice", size, BoardNotation.size(size).line());
            Menu.Choice choice = Menu.Choice.of(size, label, () -> flags.ticTacToe.boardFlags.size = size);
            return versus == Versus.HUMAN ? choice : choice.then(this::marks);
        });
    }

    private Menu marks() {
        return menu(
                "menu.mark",
                List.of(Mark.values()),
                mark -> choice("menu.mark", mark, () -> flags.ticTacToe.mark = mark));
    }

    private <T> Menu menu(String key, List<T> options, Function<T, Menu.Choice> choice) {
        return new Menu(messages.text(key), options.stream().map(choice).toList());
    }

    private Menu.Choice choice(String key, Enum<?> option, Runnable effect) {
        return Menu.Choice.of(Names.of(option), messages.name(key, option), effect);
    }
}
