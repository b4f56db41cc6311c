package games.yomi.cli;

import static picocli.CommandLine.ScopeType.INHERIT;

import games.yomi.command.Environment;
import games.yomi.screen.Language;
import games.yomi.screen.Output;
import java.util.Iterator;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that every command takes. */
final class CommonFlags {
    static final class GameNames implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return new Games(Games.builtIn()).names().iterator();
        }
    }

    enum Colour {
        AUTO,
        ALWAYS,
        NEVER
    }

    @Option(names = "--game", paramLabel = "GAME", completionCandidates = GameNames.class, scope = INHERIT)
    @Nullable
    String game;

    @Option(names = "--lang", paramLabel = "en|ja", scope = INHERIT)
    @Nullable
    Language language;

    @Option(names = "--json", scope = INHERIT)
    boolean json;

    @Option(names = "--color", paramLabel = "WHEN", scope = INHERIT)
    Colour colour = Colour.AUTO;

    @Option(names = "--data-dir", paramLabel = "DIR", scope = INHERIT)
    @Nullable
    String dataFolder;

    @Option(
            names = {"-h", "--help"},
            scope = INHERIT)
    boolean help;

    @Option(
            names = {"-V", "--version"},
            scope = INHERIT)
    boolean version;

    Output.Form form(Environment environment) {
        if (json) {
            return Output.Form.JSON;
        }
        boolean suitsColour = environment.hasFullTerminal()
                && environment.variable("NO_COLOR").isEmpty();
        return colour == Colour.ALWAYS || (colour == Colour.AUTO && suitsColour)
                ? Output.Form.COLOURED
                : Output.Form.PLAIN;
    }
}
