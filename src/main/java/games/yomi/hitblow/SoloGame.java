package games.yomi.hitblow;

import games.yomi.game.Result;
import java.util.Optional;

/** The person guesses a secret. */
public record SoloGame(Code secret, Guesses guesses, boolean gaveUp) implements HitBlowGame<SoloGame> {
    public static SoloGame start(HitBlowRules rules, Code secret) {
        return new SoloGame(secret, Guesses.none(rules), false);
    }

    @Override
    public SoloGame play(Move move) {
        return new SoloGame(secret, guesses.play(move, secret), false);
    }

    @Override
    public SoloGame giveUp() {
        return new SoloGame(secret, guesses, true);
    }

    @Override
    public Optional<Result> result() {
        return guesses.result(gaveUp);
    }
}
