package games.yomi.console.hitblow;

import games.yomi.console.screen.Report;
import games.yomi.console.text.Messages;
import games.yomi.console.text.Typed;
import games.yomi.game.SearchOptions;
import games.yomi.hitblow.Clue;
import games.yomi.hitblow.HitBlowJudge;
import games.yomi.hitblow.HitBlowNotation;
import games.yomi.hitblow.HitBlowReason;
import games.yomi.hitblow.HitBlowRules;
import games.yomi.hitblow.Score;
import games.yomi.hitblow.solver.HitBlowSolver;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.IntFunction;

/** {@code judge} and {@code solve} for hit and blow. Their input is normalised text. */
public final class HitBlowPositions {
    private HitBlowPositions() {}

    /** Scores a secret and a guess, under rules that may depend on the secret's length. */
    public static Report judge(List<String> codes, IntFunction<HitBlowRules> rulesForLength) {
        if (codes.size() != 2) {
            throw HitBlowReason.NOT_A_PAIR.refuse();
        }
        String secret = HitBlowMatch.digitsOf(codes.get(0));
        HitBlowRules rules = rulesForLength.apply(secret.length());
        Score score = HitBlowJudge.score(rules.secret(secret), rules.guess(HitBlowMatch.digitsOf(codes.get(1))));
        return Report.of(Scores.json(score), Scores.text(score));
    }

    /** Answers lines of clues. One solver serves them all. */
    public static BiFunction<String, SearchOptions, Report> solver(HitBlowRules rules, Messages messages) {
        AdviceReports advice = new AdviceReports(rules, new HitBlowSolver(rules), messages);
        return (line, options) -> {
            List<Clue> clues = HitBlowNotation.clues(rules, Typed.withoutKana(line));
            Clues.requireConsistent(rules, clues);
            for (Clue clue : clues) {
                if (clue.isWin()) {
                    throw HitBlowReason.ALREADY_SOLVED.refuse(clue.guess());
                }
            }
            return advice.advise(clues, options);
        };
    }
}
