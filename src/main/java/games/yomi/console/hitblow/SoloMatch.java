package games.yomi.console.hitblow;

import games.yomi.console.MatchView;
import games.yomi.console.Seeding;
import games.yomi.console.Standing;
import games.yomi.console.text.Messages;
import games.yomi.game.Names;
import games.yomi.hitblow.HitBlowRules;
import games.yomi.hitblow.SoloGame;
import games.yomi.json.JsonObject;
import java.util.Optional;
import java.util.OptionalInt;

/** The person guesses. */
public final class SoloMatch extends HitBlowMatch<SoloGame> {
    final Secret secret;

    public SoloMatch(HitBlowRules rules, Seeding seeding, Secret secret) {
        super(rules, Mode.SOLO, seeding);
        this.secret = secret;
    }

    public static SoloMatch random(HitBlowRules rules, Seeding seeding) {
        return new SoloMatch(rules, seeding, Secret.drawn(rules, seeding.seed()));
    }

    @Override
    public JsonObject setup() {
        return super.setup().with(secret.toJson());
    }

    @Override
    public SoloGame start() {
        return SoloGame.start(rules, secret.code());
    }

    @Override
    public String parseMove(SoloGame state, String line) {
        return rules.guess(digitsOf(line)).digits();
    }

    @Override
    public String computerMove(SoloGame state) {
        throw new IllegalStateException("The computer has no turn in a solo game");
    }

    /** A script that chose a secret gets it in every game. */
    @Override
    public SoloMatch next() {
        return secret.source() == Secret.Source.CHOSEN ? this : rematch();
    }

    @Override
    public SoloMatch rematch() {
        return random(rules, seeding().next());
    }

    @Override
    public Optional<String> occasion() {
        return secret.date().map(date -> Names.of(secret.source()));
    }

    @Override
    public Standing standing() {
        return switch (secret.source()) {
            case RANDOM, DAILY -> Standing.of(seeding());
            case CHOSEN -> Standing.CASUAL;
            case PRACTICE -> Standing.PRACTICE;
        };
    }

    @Override
    public OptionalInt guessesNeeded(SoloGame state) {
        return guessesIfSolved(state.guesses());
    }

    @Override
    public MatchView<SoloGame> view(Messages messages) {
        return new SoloView(this, messages);
    }
}
