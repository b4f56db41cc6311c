package games.yomi.cli;

import games.yomi.console.Playthrough;
import games.yomi.console.Series;
import games.yomi.console.Sitting;
import games.yomi.console.archive.Archive;
import games.yomi.console.archive.ArchiveReason;
import games.yomi.console.archive.KeptGame;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code yomi resume}: goes on with an unfinished game. */
@Command
final class ResumeCommand implements YomiCommand {
    @Parameters(paramLabel = "ID", arity = "0..1", descriptionKey = "id")
    @Nullable
    String id;

    @Option(names = "--mouse")
    boolean mouse;

    @Option(names = "--no-save")
    boolean noSave;

    @Override
    public int run(Context context) {
        try (Sitting sitting = context.sit(!noSave, mouse)) {
            new Series(sitting, OptionalInt.empty()).play(open(Optional.ofNullable(id), context, sitting));
        }
        return Exit.DONE;
    }

    /** Claims the game with this ID, or else the latest unfinished one. */
    static Playthrough<?> open(Optional<String> id, Context context, Sitting sitting) {
        Archive archive = context.archive();
        KeptGame found =
                id.map(archive::get).or(archive::latestUnfinished).orElseThrow(ArchiveReason.NOTHING_TO_RESUME::refuse);
        sitting.autosave().claim(found.id());
        // Another program may have played on before the claim, so only what is read after it can be trusted.
        KeptGame current = archive.get(found.id());
        if (current.isFinished()) {

            throw ArchiveReason.ALREADY_FINISHED.refuse(current.id());
        }
        return current.game();
    }
}
