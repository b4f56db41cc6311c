package games.yomi.hitblow.ui;

import games.yomi.game.Names;
import games.yomi.history.Scorecard;
import games.yomi.history.Variant;
import games.yomi.hitblow.Code;
import games.yomi.hitblow.HitBlowNotation;
import games.yomi.hitblow.HitBlowRules;
import games.yomi.hitblow.Move;
import games.yomi.hitblow.SoloGame;
import games.yomi.json.JsonObject;
import games.yomi.repl.Coaching;
import games.yomi.repl.GameSetup;
import games.yomi.repl.GameView;
import games.yomi.repl.Seeding;
import games.yomi.screen.Messages;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The person guesses. The secret itself is saved, so an old game never depends on a generator.
 *
 * @param date the day of a daily puzzle
 */
record SoloSetup(HitBlowRules rules, Seeding seeding, Code secret, Source source, Optional<LocalDate> date)
        implements GameSetup<SoloGame, Move> {
    /** Where the secret came from. */
    enum Source {
        RANDOM,
        CHOSEN,
        DAILY,
        /** A daily puzzle that has been finished before. */
        PRACTICE
    }

    private record SecretJson(
            String secret, Source source, @Nullable String date) {}

    static SoloSetup random(HitBlowRules rules, Seeding seeding) {
        return new SoloSetup(
                rules, seeding, rules.randomSecret(seeding.random("secret")), Source.RANDOM, Optional.empty());
    }

    static SoloSetup chosen(HitBlowRules rules, String typed) {
        Code secret = rules.secret(HitBlowNotation.digits(typed));
        return new SoloSetup(rules, Seeding.of(Optional.empty()), secret, Source.CHOSEN, Optional.empty());
    }

    static SoloSetup restore(HitBlowRules rules, Seeding seeding, JsonObject setup) {
        Source source = setup.constant("source", Source.class);
        boolean dated = source == Source.DAILY || source == Source.PRACTICE;
        Optional<LocalDate> date = dated ? Optional.of(LocalDate.parse(setup.string("date"))) : Optional.empty();
        return new SoloSetup(rules, seeding, rules.secret(setup.string("secret")), source, date);
    }

    @Override
    public Variant variant() {
        return RulesJson.variant(rules, Mode.SOLO);
    }

    @Override
    public List<Object> toJson() {
        return List.of(
                Map.of("mode", Mode.SOLO),
                seeding,
                new SecretJson(
                        secret.toString(), source, date.map(LocalDate::toString).orElse(null)));
    }

    @Override
    public SoloGame start() {
        return SoloGame.start(rules, secret);
    }

    @Override
    public Move parse(SoloGame state, String line) {
        return rules.guess(HitBlowNotation.digits(line));
    }

    @Override
    public Scorecard scorecard(SoloGame state) {
        Scorecard.StatsEligibility eligibility = source == Source.PRACTICE
                ? Scorecard.StatsEligibility.PRACTICE
                : Scorecard.of(seeding.seedChosen() || source == Source.CHOSEN).eligibility();
        return new Scorecard(
                eligibility,
                Optional.empty(),
                date.map(day -> Names.of(source)),
                state.guesses().needed());
    }

    /** A script that chose a secret gets it in every game. */
    @Override
    public SoloSetup next() {
        return source == Source.CHOSEN ? this : rematch();
    }

    @Override
    public SoloSetup rematch() {
        return random(rules, seeding.next());
    }

    @Override
    public GameView<SoloGame> view(Messages messages) {
        return new SoloView(this, messages);
    }

    @Override
    public Coaching<SoloGame> coaching(Messages messages) {
        return new HitBlowCoaching<>(new SoloView(this, messages));
    }
}
