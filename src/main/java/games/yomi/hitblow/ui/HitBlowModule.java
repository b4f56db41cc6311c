package games.yomi.hitblow.ui;

import games.yomi.command.Command;
import games.yomi.command.UsageReason;
import games.yomi.game.Names;
import games.yomi.game.Normaliser;
import games.yomi.game.Side;
import games.yomi.hitblow.HitBlowReason;
import games.yomi.hitblow.HitBlowRules;
import games.yomi.json.JsonObject;
import games.yomi.repl.GameModule;
import games.yomi.repl.GameRecord;
import games.yomi.repl.GameSetup;
import games.yomi.repl.Menu;
import games.yomi.repl.Players;
import games.yomi.repl.Seeding;
import games.yomi.repl.Session;
import games.yomi.store.SavedGame;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Hit and blow, with its flags for play. */
public final class HitBlowModule implements GameModule {
    static final String NAME = "hitblow";

    @Mixin
    private final RuleFlags ruleFlags = new RuleFlags();

    @Option(names = "--mode", paramLabel = "MODE")
    private Mode mode = Mode.SOLO;

    @Option(names = "--secret", paramLabel = "CODE")
    private @Nullable String secret;

    @Option(names = "--daily")
    private boolean daily;

    @Option(names = "--date", paramLabel = "YYYY-MM-DD")
    private @Nullable String date;

    private final HitBlowAnalyst analyst = new HitBlowAnalyst();

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public GameRecord<?, ?> start(Options options, Session session) {
        check(options);
        HitBlowRules rules = ruleFlags.rules();
        if (daily) {
            LocalDate today = session.context().today();
            LocalDate day = date == null ? today : earlierDay(date, today);
            DailyPuzzle puzzle = new DailyPuzzle(rules, day);
            return day.equals(today) ? puzzle.open(session) : puzzle.practice();
        }
        if (secret != null) {
            // A script that chose a secret gets it in every game.
            return GameRecord.start(SoloSetup.chosen(
                    rules, Normaliser.normalise(secret), options.games().isPresent()));
        }
        return start(mode, rules, options);
    }

    @Override
    public void playAll(Options options, Session session) {
        check(options);
        if (mode != Mode.SOLO) {
            throw UsageReason.FLAG_NEEDS.refuse("--games all", "--mode solo");
        }
        if (secret != null || daily) {
            throw UsageReason.FLAGS_CONFLICT.refuse("--games all", daily ? "--daily" : "--secret");
        }
        new AllSecrets(ruleFlags.rules(), Seeding.of(options.seed())).play(session);
    }

    @Override
    public List<Menu.Item<GameRecord<?, ?>>> menu(Options options, Session session) {
        return new HitBlowMenus(options, session).items();
    }

    @Override
    public GameSetup<?, ?> restore(SavedGame saved) {
        HitBlowRules rules = RulesJson.restore(saved.rules());
        JsonObject setup = saved.setup();
        Seeding seeding = Seeding.restore(setup);
        return switch (setup.constant("mode", Mode.class)) {
            case SOLO -> SoloSetup.restore(rules, seeding, setup);
            case SETTER -> new SetterSetup(rules, seeding);
            case DUEL -> new DuelSetup(rules, seeding, Players.restore(setup));
            // Such a game is never saved.
            case ASSIST -> throw UsageReason.BAD_VALUE.refuse("mode", Names.of(Mode.ASSIST));
        };
    }

    @Override
    public Optional<Analyst> analyst() {
        return Optional.of(analyst);
    }

    @Override
    public Map<String, Command> commands() {
        return Map.of("explain", new ExplainCommand(), "strategy", new StrategyCommand());
    }

    static GameRecord<?, ?> start(Mode mode, HitBlowRules rules, Options options) {
        Seeding seeding = Seeding.of(options.seed());
        return switch (mode) {
            case SOLO -> GameRecord.start(SoloSetup.random(rules, seeding));
            case SETTER -> GameRecord.start(new SetterSetup(rules, seeding));
            case DUEL -> GameRecord.start(new DuelSetup(rules, seeding, options.seats(Side.FIRST)));
            case ASSIST -> GameRecord.start(new AssistSetup(rules));
        };
    }

    /** The day that the text names, unless it is still to come. */
    private static LocalDate earlierDay(String text, LocalDate today) {
        try {
            LocalDate day = LocalDate.parse(Normaliser.normalise(text).replace('/', '-'));
            if (day.isAfter(today)) {
                throw HitBlowReason.FUTURE_DATE.refuse(day, today);
            }
            return day;
        } catch (DateTimeException e) {
            throw HitBlowReason.NOT_A_DATE.refuse(text, today);
        }
    }

    /** Refuses flags that contradict each other or would be ignored. */
    private void check(Options options) {
        if (options.versus().isPresent() && mode != Mode.DUEL) {
            throw UsageReason.FLAG_NEEDS.refuse("--vs", "--mode duel");
        }
        if (date != null && !daily) {
            throw UsageReason.FLAG_NEEDS.refuse("--date", "--daily");
        }
        if (secret == null && !daily) {
            return;
        }
        String source = daily ? "--daily" : "--secret";
        if (mode != Mode.SOLO) {
            throw UsageReason.FLAG_NEEDS.refuse(source, "--mode solo");
        }
        if (options.seed().isPresent()) {
            throw UsageReason.FLAGS_CONFLICT.refuse(source, "--seed");
        }
        if (daily && (secret != null || options.games().orElse(1) > 1)) {
            throw UsageReason.FLAGS_CONFLICT.refuse(source, secret != null ? "--secret" : "--games");
        }
    }
}
