package games.yomi.hitblow.ui;

import games.yomi.game.Level;
import games.yomi.game.Normaliser;
import games.yomi.game.RefusedException;
import games.yomi.game.SearchOptions;
import games.yomi.hitblow.AssistGame;
import games.yomi.hitblow.Clue;
import games.yomi.hitblow.ClueNotation;
import games.yomi.hitblow.ConflictFinder;
import games.yomi.hitblow.Guesses;
import games.yomi.hitblow.HitBlowJudge;
import games.yomi.hitblow.HitBlowNotation;
import games.yomi.hitblow.HitBlowReason;
import games.yomi.hitblow.HitBlowRules;
import games.yomi.hitblow.Move;
import games.yomi.hitblow.Notes;
import games.yomi.hitblow.Score;
import games.yomi.hitblow.Situation;
import games.yomi.hitblow.coach.HitBlowCoach;
import games.yomi.hitblow.solver.Conflicts;
import games.yomi.repl.GameModule;
import games.yomi.repl.GameRecord;
import games.yomi.repl.GameSetup;
import games.yomi.repl.Seeding;
import games.yomi.screen.Messages;
import games.yomi.screen.Report;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Mixin;

/** Answers questions about codes and clues. */
final class HitBlowAnalyst implements GameModule.Analyst {
    private static final ConflictFinder CONFLICTS = Conflicts::smallest;

    @Mixin
    private final RuleFlags flags = new RuleFlags();

    // A long batch asks for the same few again and again.
    private final Map<HitBlowRules, HitBlowCoach> coaches = new HashMap<>();
    private final Map<Integer, HitBlowRules> rulesByLength = new HashMap<>();
    private final Map<Score, Report> scores = new HashMap<>();

    @Override
    public GameSetup<?, ?> puzzle(Level level, Seeding seeding) {
        return PuzzleSetup.draw(flags.rules(), level, seeding);
    }

    @Override
    public boolean recognises(String position) {
        return HitBlowNotation.hasCode(position);
    }

    @Override
    public GameRecord<AssistGame, Move> replay(List<String> position) {
        Guesses guesses = read(position);
        if (guesses.count() == 0) {
            throw HitBlowReason.NOT_A_CLUE.refuse(String.join(" ", position));
        }
        GameRecord<AssistGame, Move> game = GameRecord.start(new AssistSetup(guesses.rules()));
        for (Clue clue : guesses.clues()) {
            Guesses played = game.state().guesses();
            if (played.isFinished()) {
                throw played.isSolved()
                        ? HitBlowReason.CLUES_AFTER_WIN.refuse(played.count())
                        : HitBlowReason.TOO_MANY_CLUES.refuse(guesses.count(), played.count());
            }
            game = game.play(clue);
        }
        return game;
    }

    @Override
    public Report judge(List<String> position, Messages messages) {
        // Once joined into a line, two codes typed as "1 2 3 4" could not be told apart.
        List<String> codes = position.size() == 2
                ? position.stream().map(Normaliser::normalise).toList()
                : HitBlowNotation.pair(Normaliser.normalise(String.join(" ", position)));
        String secret = HitBlowNotation.symbols(codes.get(0));
        HitBlowRules rules = rulesByLength.computeIfAbsent(secret.length(), flags::rules);
        Score score =
                HitBlowJudge.score(RuleFlags.secret(rules, secret), rules.guess(HitBlowNotation.symbols(codes.get(1))));
        return scores.computeIfAbsent(score, known -> Report.of(known, HitBlowView.text(known)));
    }

    @Override
    public Report solve(List<String> position, SearchOptions options, Messages messages) {
        Guesses guesses = read(position);
        HitBlowRules rules = guesses.rules();
        List<Clue> clues = guesses.clues();
        for (Clue clue : clues) {
            if (clue.isWin()) {
                throw HitBlowReason.ALREADY_SOLVED.refuse(clue.guess());
            }
        }
        return new AdviceView(messages)
                .of(coaches.computeIfAbsent(rules, HitBlowCoach::new).hint(Situation.alone(clues), options));
    }

    /** The position's clues and the rules that they are under, or a refusal if no secret fits them. */
    Guesses read(List<String> position) {
        String text = Normaliser.normalise(String.join(" ", position));
        HitBlowRules rules = flags.rulesFor(text);
        try {
            List<Clue> clues = ClueNotation.clues(rules, text);
            requireConsistent(rules, clues);
            return new Guesses(rules, clues, Notes.NONE);
        } catch (RefusedException refused) {
            boolean inLetters = refused.reason() == HitBlowReason.NOT_A_DIGIT && text.matches("[a-z]{2}.*");
            throw inLetters ? HitBlowReason.NEEDS_ALPHABET.refuse() : refused;
        }
    }

    /** A clue that only a secret with repeats could give, as in Mastermind, is told of the flag. */
    private static void requireConsistent(HitBlowRules rules, List<Clue> clues) {
        try {
            CONFLICTS.requireConsistent(rules, clues);
        } catch (RefusedException refused) {
            boolean flagWouldDo = refused.arguments().get(0) instanceof Clue impossible
                    && Math.pow(rules.symbols(), rules.digits()) <= HitBlowRules.MAX_SECRETS
                    && CONFLICTS
                            .smallest(rules.withRepeats(), List.of(impossible))
                            .isEmpty();
            throw flagWouldDo
                    ? HitBlowReason.CLUE_NEEDS_REPEATS.refuse(
                            refused.arguments().toArray())
                    : refused;
        }
    }
}
