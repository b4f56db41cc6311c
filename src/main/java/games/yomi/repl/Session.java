package games.yomi.repl;

import games.yomi.command.Context;
import games.yomi.game.Names;
import games.yomi.game.RefusedException;
import games.yomi.history.Assessment;
import games.yomi.history.TrainingLog;
import games.yomi.history.Variant;
import games.yomi.screen.Language;
import games.yomi.screen.Messages;
import games.yomi.screen.Picture;
import games.yomi.screen.Report;
import games.yomi.store.Journal;
import games.yomi.store.StoreReason;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What all the games of one run share: the dialogue with the player, and the way to the saved games. */
public final class Session implements AutoCloseable {
    final Dialogue dialogue;
    final Autosave autosave;
    private Context context;
    private final List<GameModule> games;
    private final Set<String> kindsPlayed = new HashSet<>();
    private @Nullable TrainingLog training;

    /** Opens the screen that suits the streams, to play games that are saved or not. */
    public Session(Context context, List<GameModule> games, boolean save, boolean mouse) {
        this.context = context;
        this.games = games;
        this.dialogue = new Dialogue(context.openScreen(mouse), this::messages);
        this.autosave = new Autosave(context, save, this::warn);
    }

    public Context context() {
        return context;
    }

    public Messages messages() {
        return context.messages();
    }

    public Archive archive() {
        return new Archive(context, games, context::warn);
    }

    /** Whether a person sits at a terminal, as opposed to a script. */
    public boolean hasPerson() {
        return dialogue.hasPerson();
    }

    /** Locks the game with this ID, or else the latest unfinished one, to go on with it. */
    public GameRecord<?, ?> resume(Optional<String> id) {
        Archive archive = archive();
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

    /** The game that is played only once, under its own ID: new, continued or finished. A refusal if it cannot open. */
    public GameRecord<?, ?> startOnce(String id, GameSetup<?, ?> setup) {
        autosave.lock(id);
        boolean goesOn = false;
        try {
            Optional<Archive.LoadedGame> earlier = autosave.isOn() ? archive().find(id) : Optional.empty();
            goesOn = earlier.isEmpty() || !earlier.get().isFinished();
            return earlier.isEmpty() ? GameRecord.start(setup) : earlier.get().game();
        } finally {
            // Letting go of the ID leaves the earlier file as it is.
            if (!goesOn) {
                autosave.release();
            }
        }
    }

    public void print(Report report) {
        dialogue.print(report);
    }

    /** Read on first use, since a game needs it only at its end. */
    synchronized TrainingLog training() {
        if (training == null) {
            try {
                Journal journal = new Journal(context.store());
                training = new TrainingLog(journal.read(), Optional.of(journal).filter(any -> autosave.isOn()));
            } catch (RefusedException unreadable) {
                // Play goes on without it, and the file is left as it is.
                training = new TrainingLog(List.of(), Optional.empty());
            }
        }
        return training;
    }

    /** How well a finished game was played. One that is saved is graded only once, and its grades are kept. */
    Assessment assessment(Optional<String> id, Supplier<Assessment> grade) {
        Optional<Archive.LoadedGame> saved = id.flatMap(archive()::peek);
        return saved.flatMap(game -> training().assessment(game.id(), game.played()))
                .orElseGet(() -> {
                    Assessment made = grade.get();
                    saved.ifPresent(game -> training().addAssessment(game.id(), game.played(), made));
                    return made;
                });
    }

    /** Whether the rules have yet to be shown: in this run, and in a terminal in any earlier one. */
    boolean isFirstOfItsKind(Variant variant) {
        return kindsPlayed.add(variant.kind())
                && context.settings()
                        .filter(saved -> saved.hasPlayed(variant.kind()))
                        .isEmpty();
    }

    /** Ends the narrowing to the game that the flags chose, which would hide the other's saved games from the menu. */
    void widenToAllGames() {
        context = context.about(Optional.empty());
    }

    void switchLanguage() {
        Language other = messages().language() == Language.EN ? Language.JA : Language.EN;
        context = context.with(messages().in(other));
        context.settings().filter(saved -> autosave.isOn()).ifPresent(saved -> saved.setLanguage(Names.of(other)));
    }

    @Override
    public void close() {
        autosave.release();
        dialogue.close();
    }

    private void warn(String message) {
        // The warning would be erased along with the panel if it came after it.
        dialogue.show(Picture.NONE, List.of());
        context.output().error(message);
    }
}
