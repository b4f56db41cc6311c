package games.yomi.hitblow.ui;

import games.yomi.history.Scorecard;
import games.yomi.history.Variant;
import games.yomi.hitblow.Code;
import games.yomi.hitblow.HitBlowNotation;
import games.yomi.hitblow.HitBlowRules;
import games.yomi.hitblow.SoloGame;
import games.yomi.json.JsonObject;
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
 * @param keepsSecret whether the next game has the same secret: a chosen one in a series, or a finished daily puzzle
 */
record SoloSetup(
        HitBlowRules rules, Seeding seeding, Code secret, Source source, Optional<LocalDate> date, boolean keepsSecret)
        implements HitBlowSetup<SoloGame> {
    /** Where the secret came from. */
    enum Source {
        RANDOM,
        CHOSEN,
        DAILY,
        /** A daily puzzle that has been finished before, or is an earlier day's. */
        PRACTICE,
        /** Each secret in turn. Such games are not saved. */
        EVERY
    }

    private record SecretJson(
            String secret, Source source, @Nullable String date) {}

    static SoloSetup random(HitBlowRules rules, Seeding seeding) {
        return new SoloSetup(
                rules, seeding, rules.randomSecret(seeding.random("secret")), Source.RANDOM, Optional.empty(), false);
    }

    static SoloSetup chosen(HitBlowRules rules, String typed, boolean keepsSecret) {
        Code secret = RuleFlags.secret(rules, HitBlowNotation.symbols(typed));
        return new SoloSetup(rules, Seeding.of(Optional.empty()), secret, Source.CHOSEN, Optional.empty(), keepsSecret);
    }

    static SoloSetup restore(HitBlowRules rules, Seeding seeding, JsonObject setup) {
        Source source = setup.constant("source", Source.class);
        boolean dated = source == Source.DAILY || source == Source.PRACTICE;
        Optional<LocalDate> date = dated ? Optional.of(LocalDate.parse(setup.string("date"))) : Optional.empty();
        return new SoloSetup(rules, seeding, rules.secret(setup.string("secret")), source, date, false);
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
    public Scorecard scorecard(SoloGame state) {
        Scorecard card = switch (source) {
            case RANDOM, DAILY, CHOSEN -> Scorecard.of(seeding.seedChosen() || source == Source.CHOSEN, state.codes());
            case PRACTICE -> Scorecard.of(Scorecard.StatsEligibility.UNCOUNTED, state.codes());
            case EVERY -> Scorecard.UNSAVED;
        };
        return card.withDay(date).withGuesses(state.guesses().needed());
    }

    @Override
    public SoloSetup next() {
        if (!keepsSecret) {
            return random(rules, seeding.next());
        }
        return source == Source.DAILY ? new SoloSetup(rules, seeding, secret, Source.PRACTICE, date, false) : this;
    }

    @Override
    public SoloSetup fresh() {
        return random(rules, Seeding.of(Optional.empty()));
    }

    @Override
    public HitBlowView<SoloGame> view(Messages messages) {
        return new SoloView(this, messages);
    }
}
