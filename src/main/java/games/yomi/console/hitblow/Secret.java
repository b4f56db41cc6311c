package games.yomi.console.hitblow;

import games.yomi.console.text.Typed;
import games.yomi.game.Seed;
import games.yomi.hitblow.Code;
import games.yomi.hitblow.HitBlowRules;
import games.yomi.json.JsonObject;
import java.util.Optional;

/**
 * A solo game's secret and where it came from. The code itself is saved, so an old game never depends on a generator.
 *
 * @param date the day of a daily puzzle
 */
public record Secret(Code code, Source source, Optional<String> date) {
    public enum Source {
        RANDOM,
        CHOSEN,
        DAILY,
        /** A daily puzzle that has been finished before. */
        PRACTICE
    }

    public static Secret drawn(HitBlowRules rules, Seed seed) {
        return new Secret(rules.randomSecret(seed.random("secret")), Source.RANDOM, Optional.empty());
    }

    public static Secret chosen(HitBlowRules rules, String typed) {
        return new Secret(rules.secret(HitBlowMatch.digitsOf(Typed.normalise(typed))), Source.CHOSEN, Optional.empty());
    }

    static Secret restore(HitBlowRules rules, JsonObject setup) {
        Source source = setup.constant("source", Source.class);
        boolean dated = source == Source.DAILY || source == Source.PRACTICE;
        Optional<String> date = dated ? Optional.of(Typed.visible(setup.string("date"))) : Optional.empty();
        return new Secret(rules.secret(setup.string("secret")), source, date);
    }

    JsonObject toJson() {
        return JsonObject.of("secret", code).with("source", source).withOptional("date", date);
    }
}
