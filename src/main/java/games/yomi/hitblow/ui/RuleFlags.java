package games.yomi.hitblow.ui;

import games.yomi.command.UsageReason;
import games.yomi.hitblow.HitBlowRules;
import games.yomi.hitblow.Preset;
import games.yomi.hitblow.Repeats;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that set hit and blow's rules. */
final class RuleFlags {
    @Option(names = "--rules", paramLabel = "PRESET")
    Preset preset = Preset.CLASSIC;

    @Option(names = "--digits", paramLabel = "N")
    @Nullable
    Integer digits;

    @Option(names = "--symbols", paramLabel = "M")
    @Nullable
    Integer symbols;

    @Option(names = "--repeats")
    boolean repeats;

    @Option(names = "--distinct-guesses")
    boolean distinctGuesses;

    @Option(names = "--tries", paramLabel = "N")
    @Nullable
    Integer tries;

    HitBlowRules rules() {
        return rules(preset.rules().digits());
    }

    /** The rules, with this many digits unless a flag says otherwise. */
    HitBlowRules rules(int usualDigits) {
        HitBlowRules base = preset.rules();
        Repeats allowed = repeats ? Repeats.SECRET_AND_GUESS : base.repeats();
        if (distinctGuesses && allowed.inSecret()) {
            throw UsageReason.UNGUESSABLE_SECRETS.refuse();
        }
        return new HitBlowRules(
                digits != null ? digits : usualDigits,
                symbols != null ? symbols : base.symbols(),
                distinctGuesses ? Repeats.NEITHER : allowed,
                tries != null ? tries : base.tries());
    }
}
