package games.yomi.console.hitblow;

import games.yomi.console.MatchView;
import games.yomi.console.Players;
import games.yomi.console.screen.Picture;
import games.yomi.console.screen.Prompt;
import games.yomi.console.screen.Report;
import games.yomi.console.text.Messages;
import games.yomi.console.text.Style;
import games.yomi.game.Lists;
import games.yomi.game.Progress;
import games.yomi.game.SearchOptions;
import games.yomi.game.Seats;
import games.yomi.hitblow.Clue;
import games.yomi.hitblow.HitBlowGame;
import games.yomi.hitblow.HitBlowNotation;
import games.yomi.hitblow.HitBlowRules;
import games.yomi.hitblow.Turn;
import games.yomi.json.JsonObject;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * What the views of the three modes share.
 *
 * @param <S> the mode's state
 */
abstract class HitBlowView<S extends HitBlowGame<S>> implements MatchView<S> {
    final HitBlowRules rules;
    final Messages messages;
    private final HitBlowMatch<S> match;
    private final Optional<Players> players;
    private @Nullable GuessReviews reviews;

    HitBlowView(HitBlowMatch<S> match, Messages messages) {
        this.match = match;
        this.rules = match.rules;
        this.messages = messages;
        Optional<Seats> seats = match.seats();
        this.players = seats.isPresent() ? Optional.of(new Players(seats.get(), messages)) : Optional.empty();
    }

    @Override
    public final String name() {
        return messages.text("hitblow.name");
    }

    @Override
    public final String variant() {
        return RuleNames.name(rules, messages) + " " + messages.text("hitblow.mode." + match.mode());
    }

    @Override
    public final List<String> fullRules() {
        return List.of(
                messages.text("hitblow.rules.secret", secretShape()),
                messages.text(
                        rules.repeats().inGuess() ? "hitblow.rules.guess-repeats" : "hitblow.rules.guess-distinct"),
                messages.text("hitblow.score"),
                messages.text("hitblow.rules.counting"),
                messages.text("hitblow.rules." + match.mode()),
                hasLimit() ? tries() : messages.text("hitblow.rules.no-limit"));
    }

    @Override
    public Picture picture(S state) {
        return new GuessTable(heading(state), state.turns(), players);
    }

    @Override
    public List<Report> moved(S before, S after) {
        List<Turn> turns = after.turns();
        if (turns.size() == before.turns().size()) {
            return List.of();
        }
        Turn turn = Lists.last(turns);
        JsonObject json = JsonObject.of("guess", turn.clue().guess())
                .with(Scores.json(turn.clue().score()))
                .withOptional("player", players.map(both -> turn.side().number()));
        return List.of(Report.of(json).asEvent("score"));
    }

    @Override
    public List<Report> undone(S before, S after) {
        return List.of();
    }

    @Override
    public Hint hint(S state, boolean brief) {
        AdviceReports advice = new AdviceReports(rules, match.solver(), messages);
        List<Clue> clues = state.guesses().clues();
        return new Hint(brief ? advice.count(clues) : advice.advise(clues, SearchOptions.NORMAL), picture(state));
    }

    @Override
    public final List<String> briefReview(S state, Progress progress) {
        List<Turn> turns = state.turns().stream()
                .filter(turn -> players.isEmpty() || !players.get().seats().isComputer(turn.side()))
                .toList();
        return reviews().brief(turns, progress);
    }

    @Override
    public final List<Report> fullReview(S state, Progress progress) {
        return reviews().full(state.turns(), progress);
    }

    /** Lines to stand above the guesses. */
    List<String> heading(S state) {
        return List.of();
    }

    /** The three opening lines: the goal, how scoring works, and what to type. */
    final Report introduction(JsonObject json, String goal, String whatToType) {
        return Report.of(
                json,
                Style.STRONG.on(goal),
                messages.text("hitblow.score"),
                hasLimit() ? messages.text("both", tries(), whatToType) : whatToType);
    }

    /** Such as "4 different digits from 0 to 9". */
    final String secretShape() {
        String key = rules.repeats().inSecret() ? "hitblow.shape.repeats" : "hitblow.shape.distinct";
        return messages.text(key, rules.digits(), rules.lowestDigit(), rules.highestDigit());
    }

    /** The number of the next guess, and the limit if there is one. */
    final String nextGuessNumber(S state) {
        return (state.guesses().count() + 1) + (hasLimit() ? "/" + rules.tries() : "");
    }

    /** A prompt that marks each digit which the check rules out. */
    static Prompt codePrompt(String expects, String label, Predicate<String> canBegin) {
        return Prompt.of(expects, label)
                .checking(typed -> !typed.startsWith("-") && canBegin.test(HitBlowNotation.digits(typed)));
    }

    private boolean hasLimit() {
        return rules.tries() != HitBlowRules.NO_LIMIT;
    }

    private String tries() {
        return messages.text("hitblow.tries", rules.tries());
    }

    private synchronized GuessReviews reviews() {
        if (reviews == null) {
            reviews = new GuessReviews(rules, match.solver(), messages, players);
        }
        return reviews;
    }
}
