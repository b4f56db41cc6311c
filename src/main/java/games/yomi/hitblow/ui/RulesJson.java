package games.yomi.hitblow.ui;

import games.yomi.game.Names;
import games.yomi.history.Variant;
import games.yomi.hitblow.HitBlowRules;
import games.yomi.hitblow.Repeats;
import games.yomi.hitblow.solver.HitBlowSolver;
import games.yomi.json.JsonObject;
import games.yomi.screen.Messages;
import java.util.OptionalDouble;

/** The rules as JSON and saved games hold them. */
record RulesJson(int digits, int symbols, Repeats repeats, int tries) implements Variant.Rules {
    static Variant variant(HitBlowRules rules, Mode mode) {
        RulesJson json = new RulesJson(rules.digits(), rules.symbols(), rules.repeats(), rules.tries());
        // A computer with no limit on its guesses cannot be beaten.
        return new Variant(HitBlowModule.NAME, Names.of(mode), json, mode != Mode.SETTER || rules.hasLimit());
    }

    static HitBlowRules restore(JsonObject json) {
        return new HitBlowRules(
                json.integer("digits"),
                json.integer("symbols"),
                json.constant("repeats", Repeats.class),
                json.integer("tries"));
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
        return new HitBlowRules(digits, symbols, repeats, tries);
    }
}
