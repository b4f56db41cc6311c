package games.yomi.hitblow.ui;

import games.yomi.game.Names;
import games.yomi.history.Variant;
import games.yomi.hitblow.Alphabet;
import games.yomi.hitblow.HitBlowRules;
import games.yomi.hitblow.Repeats;
import games.yomi.hitblow.solver.HitBlowSolver;
import games.yomi.json.JsonObject;
import games.yomi.screen.Messages;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/** The rules as JSON and saved games hold them. The last two are left out where they are as usual. */
record RulesJson(
        int digits,
        int symbols,
        Repeats repeats,
        int tries,
        @Nullable String alphabet,
        @Nullable Boolean hard) implements Variant.Rules {
    static Variant variant(HitBlowRules rules, Mode mode) {
        RulesJson json = new RulesJson(
                rules.digits(),
                rules.symbols(),
                rules.repeats(),
                rules.tries(),
                rules.alphabet().isUsual() ? null : rules.alphabet().symbols(),
                rules.hard() ? true : null);
        // A computer with no limit on its guesses cannot be beaten.
        return new Variant(
                HitBlowModule.NAME, Names.of(mode), json, mode != Mode.SETTER || rules.hasLimit(), mode != Mode.SETTER);
    }

    static HitBlowRules restore(JsonObject json) {
        return new RulesJson(
                        json.integer("digits"),
                        json.integer("symbols"),
                        json.constant("repeats", Repeats.class),
                        json.integer("tries"),
                        json.has("alphabet") ? json.string("alphabet") : null,
                        json.has("hard") && json.bool("hard"))
                .toRules();
    }

    @Override
    public String name(String mode, Messages messages) {
        return RuleNames.name(toRules(), messages) + " " + messages.text("hitblow.mode." + mode);
    }

    @Override
    public OptionalDouble optimalAverage() {
        return new HitBlowSolver(toRules()).optimalAverage();
    }

    private HitBlowRules toRules() {
        Alphabet written = alphabet == null ? Alphabet.usual(symbols) : new Alphabet(alphabet);
        return new HitBlowRules(digits, written, repeats, tries, Boolean.TRUE.equals(hard));
    }
}
