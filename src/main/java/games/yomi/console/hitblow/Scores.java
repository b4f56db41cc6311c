package games.yomi.console.hitblow;

import games.yomi.console.text.Style;
import games.yomi.hitblow.Score;
import games.yomi.json.JsonObject;

/** A score as people and scripts see it. */
final class Scores {
    private Scores() {}

    static String text(Score score) {
        return (score.hits() > 0 ? Style.GOOD : Style.FAINT).on("HIT=" + score.hits()) + " "
                + (score.blows() > 0 ? Style.CONTRAST : Style.FAINT).on("BLOW=" + score.blows());
    }

    static JsonObject json(Score score) {
        return JsonObject.of("hits", score.hits()).with("blows", score.blows());
    }

    /** One shape for each digit, hits first, so that they say nothing of places. */
    static String shapes(Score score, int digits) {
        return "🟩".repeat(score.hits())
                + "🟡".repeat(score.blows())
                + "⬜".repeat(digits - score.hits() - score.blows());
    }
}
