package games.yomi.console.hitblow;

import games.yomi.console.Players;
import games.yomi.console.Seeding;
import games.yomi.console.screen.Prompt;
import games.yomi.console.screen.Report;
import games.yomi.console.text.Messages;
import games.yomi.console.text.Style;
import games.yomi.game.Lists;
import games.yomi.game.Names;
import games.yomi.game.Result;
import games.yomi.game.Seats;
import games.yomi.game.Side;
import games.yomi.hitblow.DuelGame;
import games.yomi.hitblow.HitBlowReason;
import games.yomi.json.JsonObject;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A duel between two people, or between a person and the computer. */
final class DuelView extends HitBlowView<DuelGame> {
    private final Seeding seeding;
    private final Seats seats;
    private final Players players;

    DuelView(DuelMatch match, Messages messages) {
        super(match, messages);
        this.seeding = match.seeding();
        this.seats = match.seats;
        this.players = new Players(seats, messages);
    }

    @Override
    public Report introduction() {
        JsonObject json = JsonObject.of("vs", seats.versus())
                .with("player", seats.person().number());
        return introduction(json, messages.text("duel.goal", secretShape()), messages.text("duel.type"));
    }

    @Override
    public Prompt prompt(DuelGame state) {
        String name = players.name(state.toMove());
        if (!state.awaitsSecret()) {
            String label = messages.text(
                    seats.hasComputer() ? "solo.prompt" : "duel.prompt.guess", nextGuessNumber(state), name);
            return codePrompt("guess", label, rules::canBeginGuess);
        }
        return seats.hasComputer()
                ? codePrompt("secret", messages.text("duel.prompt.your-secret"), rules::canBeginSecret)
                : Prompt.of("secret", messages.text("duel.prompt.secret", name)).masking();
    }

    @Override
    List<String> heading(DuelGame state) {
        return state.secretOf(seats.person())
                .filter(secret -> seats.hasComputer())
                .map(secret -> List.of(messages.text("duel.your-secret", secret)))
                .orElse(List.of());
    }

    @Override
    public List<Report> moved(DuelGame before, DuelGame after) {
        List<Report> events = super.moved(before, after);
        boolean lastChance = !after.isOver() && after.first().isSolved() && !after.isComputersTurn();
        return lastChance ? Lists.append(events, Report.text(List.of(messages.text("duel.last-chance")))) : events;
    }

    @Override
    public Hint hint(DuelGame state, boolean brief) {
        if (state.awaitsSecret()) {
            throw HitBlowReason.NO_HINT_YET.refuse();
        }
        return super.hint(state, brief);
    }

    @Override
    public Report ending(DuelGame state, boolean hinted) {
        Result result = state.result().orElseThrow();
        String outcome =
                seats.winner(result).map(side -> String.valueOf(side.number())).orElse("draw");
        List<String> lines = new ArrayList<>();
        boolean personSolved = Stream.of(Side.values())
                .anyMatch(
                        side -> !seats.isComputer(side) && state.guessesBy(side).isSolved());
        String verdict = players.verdict(result, state.gaveUp());
        lines.add(
                personSolved ? messages.text("both", Style.GOOD.on(messages.text("duel.correct")), verdict) : verdict);
        for (Side side : Side.values()) {
            state.secretOf(side)
                    .ifPresent(secret -> lines.add(messages.text("duel.secret-of", players.name(side), secret)));
        }
        return new Report(JsonObject.of("outcome", outcome).with("secrets", state.secrets()), lines);
    }

    @Override
    public Optional<String> replayFlags() {
        return seats.hasComputer()
                ? Optional.of(
                        RuleNames.flags(rules) + " --mode duel --vs " + Names.of(seats.versus()) + " " + seeding.flag())
                : Optional.empty();
    }
}
