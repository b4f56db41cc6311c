package games.yomi.hitblow.ui;

import games.yomi.game.Lists;
import games.yomi.game.Names;
import games.yomi.game.Reason;
import games.yomi.game.RefusedException;
import games.yomi.hitblow.Code;
import games.yomi.hitblow.Guesses;
import games.yomi.hitblow.HitBlowGame;
import games.yomi.hitblow.HitBlowJudge;
import games.yomi.hitblow.HitBlowNotation;
import games.yomi.hitblow.HitBlowReason;
import games.yomi.hitblow.HitBlowRules;
import games.yomi.hitblow.Note;
import games.yomi.hitblow.Notes;
import games.yomi.hitblow.Score;
import games.yomi.hitblow.Turn;
import games.yomi.repl.GameView;
import games.yomi.repl.Players;
import games.yomi.repl.PromptCommand;
import games.yomi.screen.Columns;
import games.yomi.screen.Messages;
import games.yomi.screen.Prompt;
import games.yomi.screen.Report;
import games.yomi.screen.Style;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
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

    /** A guess that is made, or taken back. */
    record GuessJson(String event, String guess) {}

    private record NotesJson(String event, List<String> notes) {}

    private record ScoreJson(
            String event,
            String guess,
            int hits,
            int blows,
            @Nullable Integer player) {}

    private static final int EXAMPLE_ATTEMPTS = 200;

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
                + (score.blows() > 0 ? Style.AMBER : Style.FAINT).on("BLOW=" + score.blows());
    }

    @Override
    public List<String> rules() {
        List<String> lines = List.of(
                messages.text("hitblow.rules.secret", secretShape()),
                aboutSymbols(
                        rules.repeats().inGuess() ? "hitblow.rules.guess-repeats" : "hitblow.rules.guess-distinct"),
                aboutSymbols("hitblow.score"),
                aboutSymbols("hitblow.rules.counting"),
                aboutSymbols("hitblow.rules." + Names.of(mode)),
                rules.hasLimit() ? tries() : messages.text("hitblow.rules.no-limit"));
        return rules.hard() ? Lists.append(lines, messages.text("hitblow.rules.hard")) : lines;
    }

    @Override
    public Set<PromptCommand> commands() {
        return Set.of(PromptCommand.WHY, PromptCommand.NOTE);
    }

    @Override
    public List<String> noteHelp() {
        String symbols = rules.alphabet().symbols();
        return commands().contains(PromptCommand.NOTE)
                ? messages.lines("notes.help", symbols.substring(0, 1), symbols.substring(symbols.length() - 1))
                : GameView.super.noteHelp();
    }

    /** Clues can conflict only where a person types the scores, and those modes have {@code undo}. */
    @Override
    public List<String> remedy(Reason reason) {
        return reason == HitBlowReason.CONFLICTING_CLUES ? messages.lines("setter.remedy") : List.of();
    }

    @Override
    public GuessPicture picture(S state) {
        return new GuessPicture(
                plainRows(state), List.of(GuessRows.of(state.guesses(), !state.isOver())), pad(state), false);
    }

    /** The notes of the side that is to guess, while it can write in them. */
    final Optional<NotesPad> pad(S state) {
        return state.isOver() || !commands().contains(PromptCommand.NOTE)
                ? Optional.empty()
                : Optional.of(new NotesPad(rules, state.guesses().notes(), Optional.empty(), messages));
    }

    /** One line for each guess. Columns have fixed widths, so a new line never changes the old ones. */
    final List<String> plainRows(S state) {
        List<String> lines = new ArrayList<>();
        for (Turn turn : state.turns()) {
            String name = players.isEmpty()
                    ? ""
                    : Columns.left(
                                    players.get().name(turn.side()),
                                    Columns.width(players.get().name(turn.side().other())))
                            + "  ";
            lines.add(Style.FAINT.on(Columns.right(String.valueOf(turn.number()), 3)) + "  " + name
                    + Style.STRONG.on(turn.clue().guess().toString()) + "  "
                    + text(turn.clue().score()));
        }
        return lines;
    }

    /** The notes in words, for screens that draw no pad. */
    private Report notes(Notes notes) {
        List<String> written =
                notes.written(rules.alphabet()).stream().map(Note::text).toList();
        return Report.of(
                        new NotesJson("note", written),
                        messages.text("notes.list", written.size(), String.join(", ", written)))
                .unlessDrawn();
    }

    @Override
    public List<Report> moved(S before, S after) {
        List<Turn> turns = after.turns();
        if (turns.size() == before.turns().size()) {
            return before.guesses().notes().equals(after.guesses().notes())
                    ? List.of()
                    : List.of(notes(after.guesses().notes()));
        }
        Turn turn = Lists.last(turns);
        Score score = turn.clue().score();
        Integer player = players.isPresent() ? turn.side().number() : null;
        return List.of(
                Report.of(new ScoreJson("score", turn.clue().guess().toString(), score.hits(), score.blows(), player)));
    }

    /** The opening lines: the goal, how scoring works, one worked score, and what to type. */
    final List<String> opening(String goal, String whatToType) {
        List<String> lines = new ArrayList<>(List.of(Style.STRONG.on(goal), aboutSymbols("hitblow.score")));
        lines.addAll(workedScore());
        if (rules.hard()) {
            lines.add(messages.text("hitblow.rules.hard"));
        }
        return Lists.append(lines, rules.hasLimit() ? messages.text("both", tries(), whatToType) : whatToType);
    }

    /** A message that calls the symbols digits or letters. */
    final String aboutSymbols(String key) {
        return messages.text(key, new Phrases(rules.alphabet(), messages).noun());
    }

    /** Such as "4 different digits from 0 to 9". */
    final String secretShape() {
        String key = rules.repeats().inSecret() ? "hitblow.shape.repeats" : "hitblow.shape.distinct";
        return rules.alphabet().isUsual()
                ? messages.text(
                        key,
                        rules.digits(),
                        String.valueOf(rules.lowestDigit()),
                        String.valueOf(rules.highestDigit()),
                        String.valueOf(rules.digits()))
                : messages.text(
                        key + ".alphabet", rules.digits(), rules.alphabet().symbols());
    }

    /** The number of the next guess, and the limit if there is one. */
    final String nextGuessNumber(S state) {
        return (state.guesses().count() + 1) + (rules.hasLimit() ? "/" + rules.tries() : "");
    }

    /** A prompt that marks each digit which the check rules out. */
    static Prompt codePrompt(String expects, String label, Predicate<String> canBegin) {
        return Prompt.of(expects, label).checking(typed -> {
            try {
                return canBegin.test(HitBlowNotation.symbols(typed));
            } catch (RefusedException refused) {
                return false;
            }
        });
    }

    /** One hit and up to two blows, on the first codes that show them. Rules that never score so go without. */
    private List<String> workedScore() {
        Random random = new Random(0);
        for (int attempt = 0; attempt < EXAMPLE_ATTEMPTS; attempt++) {
            Code secret = rules.randomSecret(random);
            Code guess = rules.randomSecret(random);
            Score score = HitBlowJudge.score(secret, guess);
            if (score.hits() == 1 && score.blows() == Math.max(0, Math.min(2, rules.digits() - 2))) {
                return messages.lines("hitblow.example", secret, guess, text(score));
            }
        }
        return List.of();
    }

    private String tries() {
        return messages.text("hitblow.tries", rules.tries());
    }
}
