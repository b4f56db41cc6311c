package games.yomi.hitblow.ui;

import games.yomi.command.UsageReason;
import games.yomi.game.Names;
import games.yomi.game.Normaliser;
import games.yomi.game.RefusedException;
import games.yomi.hitblow.Alphabet;
import games.yomi.hitblow.ClueNotation;
import games.yomi.hitblow.Code;
import games.yomi.hitblow.HitBlowReason;
import games.yomi.hitblow.HitBlowRules;
import games.yomi.hitblow.Preset;
import games.yomi.hitblow.Repeats;
import games.yomi.repl.PromptCommand;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Option;

/** The flags that set hit and blow's rules. */
final class RuleFlags {
    /** The presets by name, in either spelling. */
    static final class PresetName implements CommandLine.ITypeConverter<Preset> {
        @Override
        public Preset convert(String name) {
            return Names.find(Preset.class, Normaliser.normalise(name).replace("colors", "colours"))
                    .orElseThrow();
        }
    }

    @Option(names = "--rules", paramLabel = "PRESET", converter = PresetName.class)
    private @Nullable Preset preset;

    @Option(names = "--digits", paramLabel = "N")
    private @Nullable Integer digits;

    @Option(names = "--symbols", paramLabel = "M")
    private @Nullable Integer symbols;

    @Option(names = "--alphabet", paramLabel = "TEXT")
    private @Nullable String alphabet;

    @Option(names = "--repeats")
    private boolean repeats;

    @Option(names = "--distinct-guesses")
    private boolean distinctGuesses;

    @Option(names = "--tries", paramLabel = "N")
    private @Nullable Integer tries;

    @Option(names = "--hard")
    private boolean hard;

    HitBlowRules rules() {
        return rules(base().digits());
    }

    /** The rules for these clues. Unless a flag gives the length of a code, the clues do. */
    HitBlowRules rulesFor(String clues) {
        return preset != null || digits != null
                ? rules()
                : rules(ClueNotation.codeLength(alphabet(base()), clues).orElse(base().digits()));
    }

    /** The rules, with this many digits unless a flag says otherwise. */
    HitBlowRules rules(int usualDigits) {
        HitBlowRules base = base();
        Repeats allowed = repeats ? Repeats.SECRET_AND_GUESS : base.repeats();
        if (distinctGuesses && allowed.inSecret()) {
            throw UsageReason.UNGUESSABLE_SECRETS.refuse();
        }
        HitBlowRules rules = new HitBlowRules(
                digits != null ? digits : usualDigits,
                alphabet(base),
                distinctGuesses ? Repeats.NEITHER : allowed,
                tries != null ? tries : base.tries(),
                hard);
        if (alphabet != null) {
            requireNoCommandIsACode(rules);
        }
        return rules;
    }

    /** A secret on the command line. One that only a flag would allow is told which. */
    static Code secret(HitBlowRules rules, String text) {
        try {
            return rules.secret(text);
        } catch (RefusedException refused) {
            throw refused.reason() == HitBlowReason.REPEATED_DIGIT
                    ? HitBlowReason.NEEDS_REPEATS.refuse(refused.arguments().toArray())
                    : refused;
        }
    }

    private HitBlowRules base() {
        return (preset == null ? Preset.CLASSIC : preset).rules();
    }

    private Alphabet alphabet(HitBlowRules base) {
        if (alphabet != null && symbols != null) {
            throw UsageReason.FLAGS_CONFLICT.refuse("--alphabet", "--symbols");
        }
        if (alphabet != null) {
            return new Alphabet(Normaliser.normalise(alphabet).toUpperCase(Locale.ROOT));
        }
        return symbols != null ? Alphabet.usual(symbols) : base.alphabet();
    }

    private static void requireNoCommandIsACode(HitBlowRules rules) {
        for (String word : PromptCommand.allWords()) {
            if (word.length() == rules.digits() && rules.canBeginGuess(word)) {
                throw HitBlowReason.ALPHABET_SPELLS_COMMAND.refuse(word);
            }
        }
    }
}
