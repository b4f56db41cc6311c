package games.yomi.cli;

import games.yomi.command.Command;
import games.yomi.command.Context;
import games.yomi.command.UsageReason;
import games.yomi.game.Normaliser;
import games.yomi.hitblow.ui.HitBlowModule;
import games.yomi.repl.GameModule;
import games.yomi.screen.Language;
import games.yomi.screen.Messages;
import games.yomi.tictactoe.ui.TicTacToeModule;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParseResult;

/** The games that Yomi has. */
record Games(List<GameModule> all) {
    static List<GameModule> builtIn() {
        return List.of(new HitBlowModule(), new TicTacToeModule());
    }

    /** The game that the flags chose, or a refusal. */
    GameModule chosen(Context context) {
        int index = names().indexOf(context.game().orElse(""));
        if (index < 0) {
            throw UsageReason.NO_GAME_CHOSEN.refuse();
        }
        return all.get(index);
    }

    GameModule.Analyst analyst(Context context) {
        return chosen(context).analyst().orElseThrow(UsageReason.NO_GAME_CHOSEN::refuse);
    }

    /** The analyst of the game that the flags chose, or else of the first game that recognises the position. */
    GameModule.Analyst analyst(Context context, List<String> position) {
        Optional<String> chosen = context.game();
        String text = chosen.isPresent() ? "" : Normaliser.normalise(String.join(" ", position));
        for (GameModule game : all) {
            Optional<GameModule.Analyst> analyst = game.analyst();
            if (analyst.isPresent()
                    && (chosen.isPresent()
                            ? chosen.get().equals(game.name())
                            : analyst.get().recognises(text))) {
                return analyst.get();
            }
        }
        throw UsageReason.NO_GAME_CHOSEN.refuse();
    }

    List<GameModule.Analyst> analysts() {
        return all.stream().flatMap(game -> game.analyst().stream()).toList();
    }

    Messages messages(Language language, String program) {
        List<Class<?>> owners = new ArrayList<>();
        for (GameModule game : all) {
            owners.add(game.getClass());
        }
        return new Messages(language, owners, program);
    }

    /** The commands that belong to one game, by name. */
    Map<String, Command> commands() {
        Map<String, Command> commands = new TreeMap<>();
        for (GameModule game : all) {
            commands.putAll(game.commands());
        }
        return commands;
    }

    List<String> names() {
        List<String> names = new ArrayList<>();
        for (GameModule game : all) {
            names.add(game.name());
        }
        return names;
    }

    /** The game that is named, or that a flag in its mixin implies; a refusal if the flags point to two. */
    Optional<String> implied(Optional<String> named, ParseResult parsed) {
        Map<String, String> flagByGame = new LinkedHashMap<>();
        if (named.isPresent()) {
            String game = Normaliser.normalise(named.get());
            if (!names().contains(game)) {
                throw UsageReason.NOT_ONE_OF.refuse("--game", named.get(), String.join(", ", names()));
            }
            flagByGame.put(game, "--game " + game);
        }
        for (GameModule game : all) {
            CommandSpec mixin = parsed.commandSpec().mixins().get(game.name());
            for (OptionSpec option : mixin == null ? List.<OptionSpec>of() : mixin.options()) {
                if (parsed.hasMatchedOption(option.longestName())) {
                    flagByGame.putIfAbsent(game.name(), option.longestName());
                }
            }
        }
        if (flagByGame.size() > 1) {
            throw UsageReason.FLAGS_CONFLICT.refuse(flagByGame.values().toArray());
        }
        return flagByGame.isEmpty()
                ? Optional.empty()
                : Optional.of(flagByGame.keySet().iterator().next());
    }
}
