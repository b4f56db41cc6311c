package games.yomi.hitblow.ui;

import games.yomi.game.Names;
import games.yomi.hitblow.HitBlowRules;
import games.yomi.hitblow.Preset;
import games.yomi.screen.Messages;

/** Says which rules these are: by their preset where they have one. */
final class RuleNames {
    private RuleNames() {}

    /** For a heading. */
    static String name(HitBlowRules rules, Messages messages) {
        String custom = "hitblow.custom." + Names.of(rules.repeats());
        String name = Preset.matching(rules)
                .map(Names::of)
                .orElse(messages.text(custom, rules.digits(), rules.lowestDigit(), rules.highestDigit()));
        if (hasUsualTries(rules)) {
            return name;
        }
        return rules.tries() == HitBlowRules.NO_LIMIT
                ? messages.text("hitblow.custom.no-limit", name)
                : messages.text("hitblow.custom.tries", rules.tries(), name);
    }

    /** For a command line. */
    static String flags(HitBlowRules rules) {
        String repeats = switch (rules.repeats()) {
            case NEITHER -> " --distinct-guesses";
            case GUESS_ONLY -> "";
            case SECRET_AND_GUESS -> " --repeats";
        };
        String codes = Preset.matching(rules)
                .map(preset -> "--rules " + Names.of(preset))
                .orElse("--digits " + rules.digits() + " --symbols " + rules.symbols() + repeats);
        return hasUsualTries(rules) ? codes : codes + " --tries " + rules.tries();
    }

    private static boolean hasUsualTries(HitBlowRules rules) {
        return rules.tries()
                == Preset.matching(rules).orElse(Preset.CLASSIC).rules().tries();
    }
}
