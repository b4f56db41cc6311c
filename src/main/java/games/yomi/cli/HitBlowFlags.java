package games.yomi.cli;

import games.yomi.console.Match;
import games.yomi.console.hitblow.DuelMatch;
import games.yomi.console.hitblow.Mode;
import games.yomi.console.hitblow.Secret;
import games.yomi.console.hitblow.SetterMatch;
import games.yomi.console.hitblow.SoloMatch;
import games.yomi.game.Side;
import games.yomi.hitblow.HitBlowRules;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The flags that set up a game of hit and blow. */
final class HitBlowFlags {
    @Mixin
    final RuleFlags ruleFlags = new RuleFlags();

    @Option(names = "--mode", paramLabel = "MODE")
    Mode mode = Mode.SOLO;

    @Option(names = "--secret", paramLabel = "CODE")
    @Nullable
    String secret;

    @Option(names = "--daily")
    boolean daily;

    /** Refuses flags that contradict each other or would be ignored. */
    void check(SeriesFlags series) {
        if (series.versus != null && mode != Mode.DUEL) {
            throw UsageReason.FLAG_NEEDS.refuse("--vs", "--mode duel");
        }
        if (secret == null && !daily) {
            return;
        }
        String source = daily ? "--daily" : "--secret";
        if (mode != Mode.SOLO) {
            throw UsageReason.FLAG_NEEDS.refuse(source, "--mode solo");
        }
        if (series.seed != null) {
            throw UsageReason.FLAGS_CONFLICT.refuse(source, "--seed");
        }
        if (daily && (secret != null || series.games().orElse(1) > 1)) {
            throw UsageReason.FLAGS_CONFLICT.refuse(source, secret != null ? "--secret" : "--games");
        }
    }

    Match<?> match(SeriesFlags series) {
        HitBlowRules rules = ruleFlags.rules();
        return switch (mode) {
            case SOLO ->
                secret == null
                        ? SoloMatch.random(rules, series.seeding())
                        : new SoloMatch(rules, series.seeding(), Secret.chosen(rules, secret));
            case SETTER -> new SetterMatch(rules, series.seeding());
            case DUEL -> new DuelMatch(rules, series.seeding(), series.seats(Side.FIRST));
        };
    }
}
