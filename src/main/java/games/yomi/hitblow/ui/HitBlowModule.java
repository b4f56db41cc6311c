package games.yomi.hitblow.ui;

import games.yomi.command.Command;
import games.yomi.command.UsageReason;
import games.yomi.game.Normaliser;
import games.yomi.game.Seats;
import games.yomi.game.Side;
import games.yomi.hitblow.HitBlowRules;
import games.yomi.hitblow.Preset;
import games.yomi.json.JsonObject;
import games.yomi.repl.GameModule;
import games.yomi.repl.GameRecord;
import games.yomi.repl.GameSetup;
import games.yomi.repl.Menu;
import games.yomi.repl.Players;
import games.yomi.repl.Seeding;
import games.yomi.repl.Session;
import games.yomi.screen.Messages;
import games.yomi.store.SavedGame;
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
            return new DailyPuzzle(rules, session.context().today()).open(session);
        }
        if (secret != null) {
            return GameRecord.start(SoloSetup.chosen(rules, Normaliser.normalise(secret)));
        }
        return GameRecord.start(setup(mode, rules, options.seats(Side.FIRST), Seeding.of(options.seed())));
    }

    @Override
    public List<Menu.Item<GameRecord<?, ?>>> menu(Options options, Session session) {
        Messages messages = session.messages();
        return List.of(
                Menu.Item.opening(NAME, messages.text("menu.top.hitblow"), () -> modeMenu(options, messages)),
                Menu.Item.giving(
                        "daily",
                        messages.text("menu.top.daily"),
                        () -> new DailyPuzzle(
                                        Preset.CLASSIC.rules(),
                                        session.context().today())
                                .open(session)));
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
        };
    }

    @Override
    public Optional<Analyst> analyst() {
        return Optional.of(analyst);
    }

    @Override
    public Map<String, Command> commands() {
        return Map.of("strategy", new StrategyCommand());
    }

    private static GameSetup<?, ?> setup(Mode mode, HitBlowRules rules, Seats seats, Seeding seeding) {
        return switch (mode) {
            case SOLO -> SoloSetup.random(rules, seeding);
            case SETTER -> new SetterSetup(rules, seeding);
            case DUEL -> new DuelSetup(rules, seeding, seats);
        };
    }

    /** Refuses flags that contradict each other or would be ignored. */
    private void check(Options options) {
        if (options.versus().isPresent() && mode != Mode.DUEL) {
            throw UsageReason.FLAG_NEEDS.refuse("--vs", "--mode duel");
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

    private static Menu<GameRecord<?, ?>> modeMenu(Options options, Messages messages) {
        List<Mode> modes = options.versus().isEmpty() ? List.of(Mode.values()) : List.of(Mode.DUEL);
        return Menu.of(
                messages,
                "menu.mode",
                modes,
                mode -> mode == Mode.DUEL
                        ? Players.opponentMenu(
                                options.versus(),
                                messages,
                                versus -> rulesMenu(mode, options.against(versus), messages))
                        : rulesMenu(mode, options, messages));
    }

    private static Menu<GameRecord<?, ?>> rulesMenu(Mode mode, Options options, Messages messages) {
        return Menu.last(
                messages,
                "menu.rules",
                List.of(Preset.values()),
                preset -> GameRecord.start(
                        setup(mode, preset.rules(), options.seats(Side.FIRST), Seeding.of(options.seed()))));
    }
}
