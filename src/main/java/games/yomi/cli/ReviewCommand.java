package games.yomi.cli;

import games.yomi.console.archive.Archive;
import games.yomi.console.archive.ArchiveReason;
import games.yomi.console.archive.KeptGame;
import games.yomi.console.screen.ProgressBar;
import games.yomi.console.screen.Report;
import games.yomi.console.text.Style;
import games.yomi.console.text.Typed;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code yomi review}: grades every move of a finished game. */
@Command
final class ReviewCommand implements YomiCommand {
    @Parameters(paramLabel = "ID", arity = "0..1", descriptionKey = "id")
    @Nullable
    String id;

    @Override
    public int run(Context context) {
        Archive archive = context.archive();
        KeptGame kept = id != null
                ? archive.get(id)
                : archive.latestFinished().orElseThrow(ArchiveReason.NOTHING_TO_REVIEW::refuse);
        if (!kept.isFinished()) {
            throw ArchiveReason.NOT_FINISHED.refuse(kept.id());
        }
        List<Report> review;
        try (ProgressBar progress = context.progressBar()) {
            review = kept.game().review(context.messages, progress);
        }

        String title = Typed.visible(kept.id()) + "  "
                + kept.game().match().view(context.messages).title();
        context.output.show(Report.text(List.of(Style.STRONG.on(title), "")));
        review.forEach(context.output::show);
        return Exit.DONE;
    }
}
