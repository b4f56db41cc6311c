package games.yomi.cli;

import games.yomi.game.Names;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParseResult;

/** Works out which game a command line means. A game's own flags are in a mixin named after it. */
final class GameChoice {
    private GameChoice() {}

    /** The game that is named or that a flag implies; a refusal if the flags point to two. */
    static Optional<GameName> of(Optional<GameName> named, ParseResult parsed) {
        Map<GameName, String> flagByGame = new LinkedHashMap<>();
        named.ifPresent(game -> flagByGame.put(game, "--game " + Names.of(game)));
        for (GameName game : GameName.values()) {
            CommandSpec mixin = parsed.commandSpec().mixins().get(Names.of(game));
            for (OptionSpec option : mixin == null ? List.<OptionSpec>of() : mixin.options()) {
                if (parsed.hasMatchedOption(option.longestName())) {
                    flagByGame.putIfAbsent(game, option.longestName());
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
