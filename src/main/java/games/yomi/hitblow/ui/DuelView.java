package games.yomi.hitblow.ui;

import games.yomi.game.Lists;
import games.yomi.game.Names;
import games.yomi.game.Result;
import games.yomi.game.Seats;
import games.yomi.game.Side;
import games.yomi.game.Versus;
import games.yomi.history.Variant;
import games.yomi.hitblow.Code;
import games.yomi.hitblow.DuelGame;
import games.yomi.hitblow.Notes;
import games.yomi.repl.Players;
import games.yomi.screen.Messages;
import games.yomi.screen.Prompt;
import games.yomi.screen.Report;
import games.yomi.screen.Style;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A duel between two people, or between a person and the computer. */
final class DuelView extends HitBlowView<DuelGame> {
    private record StartJson(Versus vs, int player) {}

    private record DuelEndJson(String outcome, List<String> secrets) {}

    private final DuelSetup setup;
    private final Seats seats;
    private final Players names;

    DuelView(DuelSetup setup, Messages messages) {
        super(setup.rules(), Mode.DUEL, Optional.of(new Players(setup.seats(), messages)), messages);
        this.setup = setup;
        this.seats = setup.seats();
        this.names = players.orElseThrow();
    }

    @Override
    public Report introduction() {
        return Report.of(
                new StartJson(seats.versus(), seats.person().number()),
                opening(messages.text("duel.goal", secretShape()), messages.text("duel.type")));
    }

    @Override
    public String title(Variant variant, Messages messages) {
        return messages.text("list", variant.title(messages), messages.name("versus", seats.versus()));
    }

    @Override
    public Prompt prompt(DuelGame state) {
        String name = names.name(state.toMove());
        if (!state.awaitsSecret()) {
            String label = messages.text(
                    seats.hasComputer() ? "solo.prompt" : "duel.prompt.guess", nextGuessNumber(state), name);
            return codePrompt("guess", label, rules::canBeginGuess);
        }
        return seats.hasComputer()
                ? codePrompt("secret", messages.text("duel.prompt.your-secret"), rules::canBeginSecret)
                : Prompt.of("secret", messages.text("duel.prompt.secret", name))
                        .masking(messages.text("prompt.again"), line -> setup.parse(state, line));
    }

    @Override
    public GuessPicture picture(DuelGame state) {
        Optional<Code> known = state.secretOf(seats.person()).filter(secret -> seats.hasComputer());
        List<GuessRows> sides = new ArrayList<>();
        for (Side side : List.of(seats.person(), seats.person().other())) {
            String name = Style.STRONG.on(names.name(side));
            String heading = seats.isComputer(side) && known.isPresent()
                    ? name + " " + messages.faint("duel.seeks", known.get())
                    : name;
            boolean open = !state.isOver() && !state.awaitsSecret() && state.toMove() == side;
            sides.add(GuessRows.of(state.guessesBy(side), open).under(List.of(heading)));
        }
        List<String> secret =
                known.map(code -> messages.lines("duel.your-secret", code)).orElse(List.of());
        // The pad stays the person's while the computer thinks.
        Notes notes = state.guessesBy(seats.hasComputer() ? seats.person() : state.toMove())
                .notes();
        Optional<NotesPad> pad = pad(state)
                .filter(any -> !state.awaitsSecret())
                .map(any -> new NotesPad(rules, notes, Optional.empty(), messages));
        return new GuessPicture(Lists.concat(secret, plainRows(state)), sides, pad, false);
    }

    @Override
    public List<Report> moved(DuelGame before, DuelGame after) {
        List<Report> events = super.moved(before, after);
        boolean lastChance =
                !after.isOver() && after.first().isSolved() && !before.first().isSolved() && !after.isComputersTurn();
        String warning = seats.hasComputer()
                ? messages.text("duel.last-chance")
                : messages.text("duel.last-chance.of", names.name(Side.SECOND));
        return lastChance ? Lists.append(events, Report.text(warning)) : events;
    }

    @Override
    public Report ending(DuelGame state, boolean hinted) {
        Result result = state.result().orElseThrow();
        String outcome =
                seats.winner(result).map(side -> String.valueOf(side.number())).orElse("draw");
        boolean personSolved = Stream.of(Side.values())
                .anyMatch(
                        side -> !seats.isComputer(side) && state.guessesBy(side).isSolved());
        String verdict = names.verdict(result, state.gaveUp());
        List<String> lines = new ArrayList<>();
        if (personSolved) {
            verdict = messages.text("both", Style.GOOD.on(messages.text("duel.correct")), verdict);
        } else if (result == Result.DRAWN) {
            verdict = messages.text("both", messages.text("duel.out-of-tries"), verdict);
        }
        lines.add(verdict);
        for (Side side : Side.values()) {
            state.secretOf(side)
                    .ifPresent(secret -> lines.add(
                            seats.hasComputer() && side == seats.person()
                                    ? messages.text("duel.your-secret", secret)
                                    : messages.text("duel.secret-of", names.name(side), secret)));
        }
        return Report.of(new DuelEndJson(outcome, Lists.texts(state.secrets())), lines);
    }

    @Override
    public Optional<Replay> replay() {
        String flags = RuleNames.flags(rules) + " --mode duel --vs " + Names.of(seats.versus());
        // No flag has the computer start.
        return seats.hasComputer() && seats.person() == Side.FIRST
                ? Optional.of(new Replay(flags, setup.seeding()))
                : Optional.empty();
    }
}
