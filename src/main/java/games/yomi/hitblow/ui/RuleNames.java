package games.yomi.hitblow.ui;

import games.yomi.game.Names;
import games.yomi.hitblow.Alphabet;
import games.yomi.hitblow.HitBlowRules;
import games.yomi.hitblow.Preset;
import games.yomi.screen.Messages;
import java.util.Optional;

/** Says which rules these are: by their preset where they have one. */
final class RuleNames {
    private RuleNames() {}

    /** For a heading. */
    static String name(HitBlowRules rules, Messages messages) {
        Alphabet alphabet = rules.alphabet();
        String symbols = alphabet.isUsual() ? rules.lowestDigit() + "-" + rules.highestDigit() : alphabet.symbols();
        String name = preset(rules)
                .map(Names::of)
                .orElseGet(() -> messages.text("hitblow.custom." + Names.of(rules.repeats()), rules.digits(), symbols));
        if (!hasUsualTries(rules)) {
            name = rules.hasLimit()
                    ? messages.text("hitblow.custom.tries", rules.tries(), name)
                    : messages.text("hitblow.custom.no-limit", name);
        }
        return rules.hard() ? messages.text("hitblow.custom.hard", name) : name;
    }

    /** For a command line. */
    static String flags(HitBlowRules rules) {
        Alphabet alphabet = rules.alphabet();
        String symbols = alphabet.isUsual() ? " --symbols " + alphabet.size() : " --alphabet " + alphabet.symbols();
        String repeats = switch (rules.repeats()) {
            case NEITHER -> " --distinct-guesses";
            case GUESS_ONLY -> "";
            case SECRET_AND_GUESS -> " --repeats";
        };
        String codes = preset(rules)
                .map(preset -> "--rules " + Names.of(preset))
                .orElse("--digits " + rules.digits() + symbols + repeats);
        return codes + (hasUsualTries(rules) ? "" : " --tries " + rules.tries()) + (rules.hard() ? " --hard" : "");
    }

    /** The preset that has the very same codes. */
    private static Optional<Preset> preset(HitBlowRules rules) {
        for (Preset preset : Preset.values()) {
            HitBlowRules own = preset.rules();
            if (own.digits() == rules.digits()
                    && own.repeats() == rules.repeats()
                    && own.alphabet().symbols().equals(rules.alphabet().symbols())) {
                return Optional.of(preset);
            }
        }
        return Optional.empty();
    }

    private static boolean hasUsualTries(HitBlowRules rules) {
        return rules.tries() == preset(rules).orElse(Preset.CLASSIC).rules().tries();
    }
}
