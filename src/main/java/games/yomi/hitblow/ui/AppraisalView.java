package games.yomi.hitblow.ui;

import games.yomi.game.Grade;
import games.yomi.game.Lists;
import games.yomi.game.Names;
import games.yomi.hitblow.Clue;
import games.yomi.hitblow.HitBlowRules;
import games.yomi.hitblow.coach.Appraisal;
import games.yomi.hitblow.coach.Flaw;
import games.yomi.hitblow.coach.Flaw.DividedBadly.Measure;
import games.yomi.hitblow.coach.Partition;
import games.yomi.hitblow.solver.GuessRating;
import games.yomi.hitblow.solver.GuessRating.Chances;
import games.yomi.screen.Charts;
import games.yomi.screen.Columns;
import games.yomi.screen.Messages;
import games.yomi.screen.Numbers;
import games.yomi.screen.Report;
import games.yomi.screen.Style;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The grade of one guess and the reason for it, whether or not the guess has a score. */
final class AppraisalView {
    private record AppraisalJson(
            String guess,
            int candidates,
            String best,
            double cost,
            boolean exact,
            Grade grade,
            double accuracy,
            @Nullable Boolean forced,
            @Nullable String ruledOutBy,
            Flaw.@Nullable Kind flaw,
            @Nullable String why,
            @Nullable List<String> secrets,
            @Nullable Double chance,
            @Nullable Double bestChance) {}

    private final Messages messages;
    private final Phrases phrases;
    private final DeductionText deductions;

    AppraisalView(HitBlowRules rules, Messages messages) {
        this.messages = messages;
        this.phrases = new Phrases(rules.alphabet(), messages);
        this.deductions = new DeductionText(rules.alphabet(), messages);
    }

    /** For a guess that has no score. */
    Report report(Appraisal appraisal) {
        GuessRating rating = appraisal.rating();
        String verdict = Style.STRONG.on(rating.guess().toString()) + ": "
                + messages.list(Lists.concat(List.of(grade(rating)), cost(rating.cost(), rating.exact())));
        List<String> comment = comment(appraisal, false);
        return Report.of(json(appraisal, comment), Lists.concat(List.of(verdict), comment));
    }

    Object json(Appraisal appraisal, List<String> comment) {
        GuessRating rating = appraisal.rating();
        return new AppraisalJson(
                rating.guess().toString(),
                rating.candidates(),
                rating.best().toString(),
                Numbers.forJson(rating.cost()),
                rating.exact(),
                rating.grade(),
                Numbers.forJson(appraisal.accuracy()),
                appraisal.forced() ? true : null,
                rating.ruledOutBy().map(Clue::toString).orElse(null),
                appraisal.flaw().map(Flaw::kind).orElse(null),
                appraisal.flaw().isPresent() ? phrases.paragraph(comment) : null,
                appraisal.secrets().isEmpty() ? null : Lists.texts(appraisal.secrets()),
                rating.chances().map(both -> Numbers.forJson(both.played())).orElse(null),
                rating.chances().map(both -> Numbers.forJson(both.best())).orElse(null));
    }

    /** The reason for the grade, and whatever else would puzzle a reader, each as a sentence or two. */
    List<String> comment(Appraisal appraisal, boolean wonByChance) {
        GuessRating rating = appraisal.rating();
        Partition best = appraisal.best();
        List<String> lines = new ArrayList<>();
        if (wonByChance) {
            lines.add(messages.text(
                    appraisal.flaw().isPresent() ? "flaw.gamble" : "flaw.fair-gamble", rating.candidates()));
        }
        appraisal.flaw().ifPresent(flaw -> lines.add(reason(appraisal, flaw)));
        rating.chances().ifPresent(chances -> lines.addAll(lostChance(appraisal, chances)));
        if (!best.canWin()) {
            lines.add(
                    appraisal.flaw().isPresent()
                            ? messages.text("flaw.best-is-probe", best.guess())
                            : messages.text("flaw.good-probe", best.guess(), best.largest(), rating.candidates()));
        }
        return lines;
    }

    /** On a last try the reason has said it all. */
    private List<String> lostChance(Appraisal appraisal, Chances chances) {
        long played = percent(chances.played());
        long best = percent(chances.best());
        int tries = appraisal.deadline().triesLeft();
        String estimate = Numbers.estimateMark(appraisal.rating().exact());
        return played < best && tries > 1
                ? List.of(messages.text("flaw.in-time", tries, estimate + best, estimate + played))
                : List.of();
    }

    /** Only a certainty is 100%. */
    private static long percent(double chance) {
        return chance == 1 ? 100 : Math.min(99, Math.round(100 * chance));
    }

    String reason(Appraisal appraisal, Flaw flaw) {
        Partition played = appraisal.played();
        Partition best = appraisal.best();
        int candidates = appraisal.rating().candidates();
        if (flaw instanceof Flaw.CouldNotWin lost) {
            String cause = lost.clue().isPresent()
                    ? messages.text(
                            "flaw.ruled-out", played.guess(), lost.clue().getAsInt())
                    : messages.text("flaw.no-secret", played.guess(), phrases.noun());
            return messages.text("flaw.need." + Names.of(lost.need()), cause, best.guess(), candidates);
        }
        if (flaw instanceof Flaw.FewLeft few) {
            String better = messages.text("flaw.separates", best.guess(), best.largest());
            return afterSecrets(
                    appraisal,
                    few.confused().size() == candidates
                            ? messages.text("flaw.few-left.all", played.guess(), better)
                            : messages.text("flaw.few-left", played.guess(), phrases.all(few.confused()), better));
        }
        if (flaw instanceof Flaw.Retested spent) {
            String known = messages.text(
                    "flaw.known", spent.clues().size(), phrases.all(spent.clues()), deductions.facts(spent.facts()));
            return messages.text("flaw.spent", known, played.guess(), spent.tested(), betterBy(appraisal));
        }
        if (flaw instanceof Flaw.Repeated repeated) {
            return messages.text(
                    "flaw.repeated", played.guess(), repeated.tried(), phrases.noun(), betterBy(appraisal));
        }
        if (flaw instanceof Flaw.DividedBadly divided) {
            String text = divided("flaw.divided.", divided.measure(), appraisal);
            return appraisal.secrets().isEmpty() ? text : afterSecrets(appraisal, text);
        }
        return messages.text("flaw.told-nothing", played.guess(), candidates, best.guess(), best.largest());
    }

    /** The two partitions as rows of blocks, one block for each score. */
    List<String> partitions(Appraisal appraisal, int width) {
        if (appraisal.flaw().filter(flaw -> !(flaw instanceof Flaw.CouldNotWin)).isEmpty()) {
            return List.of();
        }
        Partition played = appraisal.played();
        Partition best = appraisal.best();
        int room = width - played.guess().length() - 1;
        // Each block takes a gap, and up to a column more than its share.
        int spare = room - 2 * Math.max(played.groups().size(), best.groups().size());
        double scale = (double) Math.max(room / 2, spare) / appraisal.rating().candidates();
        return List.of(blocks(played, scale, width), blocks(best, scale, width));
    }

    private static String blocks(Partition partition, double scale, int width) {
        StringBuilder line = new StringBuilder(partition.guess().toString());
        int left = partition.groups().size();
        for (int size : partition.groups()) {
            String block = " " + Charts.labelled(String.valueOf(size), (int) Math.ceil(size * scale));
            // The smallest groups give way to their number.
            if (Columns.width(line + block + (left > 1 ? " +" + left : "")) > width) {
                return line + Style.FAINT.on(" +" + left);
            }
            line.append(block);
            left--;
        }
        return line.toString();
    }

    String grade(GuessRating rating) {
        return Numbers.estimateMark(rating.exact()) + messages.grade(rating.grade());
    }

    /** Nothing for a cost that rounds to zero, which would seem to deny that another guess was better. */
    List<String> cost(double cost, boolean exact) {
        String figure = Numbers.fixed(cost, 2);
        return figure.equals("0.00")
                ? List.of()
                : List.of(messages.text("graded.cost", Numbers.estimateMark(exact) + figure));
    }

    /** How much more the best guess tells, where the guess played is worse by one of the two plain measures. */
    private String betterBy(Appraisal appraisal) {
        if (appraisal.played().groups().size() == 1) {
            return messages.text(
                    "flaw.hence.nothing",
                    appraisal.best().guess(),
                    appraisal.best().largest());
        }
        boolean byLargest = appraisal.played().largest() > appraisal.best().largest();
        return divided("flaw.hence.", byLargest ? Measure.LARGEST : Measure.GROUPS, appraisal);
    }

    private String afterSecrets(Appraisal appraisal, String text) {
        return phrases.paragraph(List.of(messages.text("flaw.left", Lists.joined(appraisal.secrets(), " ")), text));
    }

    private String divided(String prefix, Measure measure, Appraisal appraisal) {
        Function<Partition, String> figure = partition -> switch (measure) {
            case LARGEST -> Numbers.grouped(partition.largest());
            case GROUPS -> Numbers.grouped(partition.groups().size());
            case AVERAGE, LATER -> Numbers.fixed(partition.average(), 1);
        };
        return messages.text(
                prefix + Names.of(measure),
                appraisal.rating().candidates(),
                appraisal.played().guess(),
                figure.apply(appraisal.played()),
                appraisal.best().guess(),
                figure.apply(appraisal.best()));
    }
}
