package games.yomi.console;

import games.yomi.console.screen.Prompt;
import games.yomi.console.screen.Report;
import games.yomi.console.screen.Screen;
import games.yomi.console.text.Messages;
import games.yomi.console.text.Style;
import games.yomi.console.text.Typed;
import games.yomi.game.RefusedException;
import games.yomi.json.JsonObject;
import games.yomi.store.GameStore;
import java.time.InstantSource;
import java.util.Optional;

/** What all the games of one run share. */
public record Sitting(Screen screen, Messages messages, Autosave autosave, InstantSource clock)
        implements AutoCloseable {
    /** Games are kept in the store, if there is one. */
    public static Sitting open(Screen screen, Messages messages, Optional<GameStore> store, InstantSource clock) {
        return new Sitting(screen, messages, new Autosave(screen, messages, store), clock);
    }

    /** The next line that says anything, normalised; empty at the end of input. */
    public Optional<String> ask(Prompt prompt) {
        while (true) {
            try {
                Optional<String> line = screen.ask(prompt).map(Typed::normalise);
                if (line.isEmpty() || !line.get().isEmpty()) {
                    return line;
                }
            } catch (RefusedException refused) {
                refuse(refused);
            }
        }
    }

    public void refuse(RefusedException refused) {
        String message = messages.explain(refused);
        JsonObject json =
                JsonObject.of("reason", refused.refusal().reason().code()).with("message", message);
        screen.note(Report.of(json, Style.BAD.on(message)).asEvent("refused"));
    }

    @Override
    public void close() {
        autosave.release();
        screen.close();
    }
}
