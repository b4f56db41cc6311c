package games.yomi.repl;

import games.yomi.command.Context;
import games.yomi.game.GameReason;
import games.yomi.game.Normaliser;
import games.yomi.game.RefusedException;
import games.yomi.screen.Escaper;
import games.yomi.screen.Messages;
import games.yomi.screen.Picture;
import games.yomi.screen.Prompt;
import games.yomi.screen.Report;
import games.yomi.screen.Screen;
import games.yomi.screen.Style;
import games.yomi.store.GameStore;
import games.yomi.store.StoreReason;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** What all the games of one run share: the screen, and the way to the saved games. */
public final class Session implements AutoCloseable {
    private record RefusedJson(String reason, String message) {}

    final Screen screen;
    final Autosave autosave;
    private final Context context;
    private final Archive archive;
    private Picture picture = Picture.NONE;

    /** Opens the screen that suits the streams, to play games that are saved or not. */
    public Session(Context context, List<GameModule> games, boolean save, boolean mouse) {
        this.context = context;
        this.archive = new Archive(context, games);
        this.screen = context.openScreen(mouse);
        this.autosave = new Autosave(save ? storeIfUsable() : Optional.empty(), this::warnOfSaving);
    }

    public Context context() {
        return context;
    }

    public Messages messages() {
        return context.messages();
    }

    public Archive archive() {
        return archive;
    }

    /** Locks the game with this ID, or else the latest unfinished one, to go on with it. */
    public GameRecord<?, ?> resume(Optional<String> id) {
        Archive.LoadedGame found =
                id.map(archive::get).or(archive::latestUnfinished).orElseThrow(StoreReason.NOTHING_TO_RESUME::refuse);
        autosave.lock(found.id());
        // Another program may have played on before the lock, so only what is read after it can be trusted.
        Archive.LoadedGame current = archive.get(found.id());
        if (current.isFinished()) {
            throw StoreReason.ALREADY_FINISHED.refuse(current.id());
        }
        return current.game();
    }

    /** Starts or continues a game that is played only once, under its own ID; empty if that one time is over. */
    public Optional<GameRecord<?, ?>> startOnce(String id, GameSetup<?, ?> setup) {
        autosave.lock(id);
        try {
            Optional<Archive.LoadedGame> earlier = autosave.isOn() ? archive.find(id) : Optional.empty();
            if (earlier.isEmpty() || !earlier.get().isFinished()) {
                return Optional.of(
                        earlier.isEmpty()
                                ? GameRecord.start(setup)
                                : earlier.get().game());
            }
        } catch (RefusedException unreadable) {
            context.warn(unreadable);
        }
        // Letting go of the ID leaves the earlier file as it is.
        autosave.release();
        return Optional.empty();
    }

    void save(GameRecord<?, ?> game) {
        autosave.save(game, context.environment().clock().instant());
    }

    void print(Report report) {
        screen.print(report);
    }

    void show(Picture next, List<Report> notes) {
        picture = next;
        screen.show(next, notes);
    }

    void note(Report note) {
        screen.show(picture, List.of(note));
    }

    void keep() {
        picture = Picture.NONE;
        screen.keep();
    }

    /** The next line that says anything, normalised; empty at the end of input. */
    Optional<String> ask(Prompt prompt) {
        while (true) {
            try {
                Optional<String> line = screen.ask(prompt).map(Normaliser::normalise);
                if (line.isEmpty() || !line.get().isEmpty()) {
                    return line.flatMap(answer -> confirmed(prompt, answer));
                }
            } catch (RefusedException refused) {
                refuse(refused);
            }
        }
    }

    void refuse(RefusedException refused) {
        String message = messages().explain(refused);
        Report report = Report.of(new RefusedJson(refused.reason().code(), message), Style.BAD.on(message));
        note(report.asEvent("refused"));
    }

    @Override
    public void close() {
        autosave.release();
        screen.close();
    }

    /** Has a hidden secret typed twice, since a slip in it would spoil the whole game unseen. */
    private Optional<String> confirmed(Prompt prompt, String answer) {
        if (prompt.secret().isEmpty()
                || !screen.hasPerson()
                || PromptCommand.find(answer).isPresent()) {
            return Optional.of(answer);
        }
        Function<String, ?> reader = prompt.secret().get();
        Object secret = reader.apply(answer);
        Optional<String> again = screen.ask(
                        Prompt.of(prompt.expects(), messages().text("prompt.again"))
                                .masking(reader))
                .map(Normaliser::normalise);
        if (again.isPresent()
                && !PromptCommand.isQuit(again.get())
                && !reader.apply(again.get()).equals(secret)) {
            throw GameReason.SECRETS_DIFFER.refuse();
        }
        return again;
    }

    private Optional<GameStore> storeIfUsable() {
        try {
            return Optional.of(context.store());
        } catch (RefusedException refused) {
            context.output().error(messages().text("save.off", messages().explain(refused)));
            return Optional.empty();
        }
    }

    private void warnOfSaving(GameStore store, IOException failure) {
        // The warning would be erased along with the panel if it came after it.
        screen.show(Picture.NONE, List.of());
        context.output()
                .error(messages()
                        .text(
                                "save.failed",
                                Escaper.visible(store.folder().toString()),
                                messages().cause(failure)));
    }
}
