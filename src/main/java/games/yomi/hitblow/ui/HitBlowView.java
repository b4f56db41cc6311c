package games.yomi.hitblow.ui;

import games.yomi.game.Lists;
import games.yomi.game.RefusedException;
import games.yomi.hitblow.Code;
import games.yomi.hitblow.Guesses;
import games.yomi.hitblow.HitBlowGame;
import games.yomi.hitblow.HitBlowNotation;
import games.yomi.hitblow.HitBlowRules;
import games.yomi.hitblow.Score;
import games.yomi.hitblow.Turn;
import games.yomi.repl.GameView;
import games.yomi.repl.Players;
import games.yomi.screen.Messages;
import games.yomi.screen.Picture;
import games.yomi.screen.Prompt;
import games.yomi.screen.Report;
import games.yomi.screen.Style;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * What the views of the modes share.
 *
 * @param <S> the mode's state
 */
abstract class HitBlowView<S extends HitBlowGame<S>> implements GameView<S> {
    /** How a game with one secret ended. */
    record EndJson(String outcome, @Nullable String secret, int guesses) {
        EndJson(Guesses guesses, Optional<Code> secret) {
            this(
                    guesses.isSolved() ? "solved" : "failed",
                    secret.map(Code::toString).orElse(null),
                    guesses.count());
        }
    }

    private record ScoreJson(
            String event,
            String guess,
            int hits,
            int blows,
            @Nullable Integer player) {}

    final HitBlowRules rules;
    final Messages messages;
    /** The sides' names, where both guess. */
    final Optional<Players> players;

    private final Mode mode;

    HitBlowView(HitBlowRules rules, Mode mode, Optional<Players> players, Messages messages) {
        this.rules = rules;
        this.mode = mode;
        this.players = players;
        this.messages = messages;
    }

    static String text(Score score) {
        return (score.hits() > 0 ? Style.GOOD : Style.FAINT).on("HIT=" + score.hits()) + " "
                + (score.blows() > 0 ? Style.CONTRAST : Style.FAINT).on("BLOW=" + score.blows());
    }

    @Override
    public final List<String> rules() {
        return List.of(
                messages.text("hitblow.rules.secret", secretShape()),
                messages.text(
                        rules.repeats().inGuess() ? "hitblow.rules.guess-repeats" : "hitblow.rules.guess-distinct"),
                messages.text("hitblow.score"),
                messages.text("hitblow.rules.counting"),
                messages.name("hitblow.rules", mode),
                rules.hasLimit() ? tries() : messages.text("hitblow.rules.no-limit"));
    }

    @Override
    public Picture picture(S state) {
        return new GuessTable(List.of(), state.turns(), players);
    }

    @Override
    public List<Report> moved(S before, S after) {
        List<Turn> turns = after.turns();
        if (turns.size() == before.turns().size()) {
            return List.of();
        }
        Turn turn = Lists.last(turns);
        Score score = turn.clue().score();
        Integer player = players.isPresent() ? turn.side().number() : null;
        return List.of(
                Report.of(new ScoreJson("score", turn.clue().guess().toString(), score.hits(), score.blows(), player)));
    }

    /** The three opening lines: the goal, how scoring works, and what to type. */
    final List<String> opening(String goal, String whatToType) {
        return List.of(
                Style.STRONG.on(goal),
                messages.text("hitblow.score"),
                rules.hasLimit() ? messages.text("both", tries(), whatToType) : whatToType);
    }

    /** Such as "4 different digits from 0 to 9". */
    final String secretShape() {
        String key = rules.repeats().inSecret() ? "hitblow.shape.repeats" : "hitblow.shape.distinct";
        return messages.text(key, rules.digits(), rules.lowestDigit(), rules.highestDigit());
    }

    /** The number of the next guess, and the limit if there is one. */
    final String nextGuessNumber(S state) {
        return (state.guesses().count() + 1) + (rules.hasLimit() ? "/" + rules.tries() : "");
    }

    /** A prompt that marks each digit which the check rules out. */
    static Prompt codePrompt(String expects, String label, Predicate<String> canBegin) {
        return Prompt.of(expects, label).checking(typed -> {
            try {
                return canBegin.test(HitBlowNotation.digits(typed));
            } catch (RefusedException refused) {
                return false;
            }
        });
    }

    private String tries() {
        return messages.text("hitblow.tries", rules.tries());
    }
}
