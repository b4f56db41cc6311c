package games.yomi.console;

import games.yomi.console.screen.Report;
import games.yomi.console.screen.Screen;
import games.yomi.console.text.Messages;
import games.yomi.console.text.Typed;
import games.yomi.game.Action;
import games.yomi.game.GameState;
import games.yomi.game.Lists;
import games.yomi.json.JsonObject;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What is said when a game ends: its result, and where to go from here. */
record Ending(Report result, List<String> footnotes) {
    /** The ID is present if the game was saved. */
    static <S extends GameState<S>> Ending of(
            Playthrough<S> game, MatchView<S> view, Optional<String> id, Messages messages) {
        Seeding seeding = game.match().seeding();
        Optional<String> replay = seeding.chosen() ? Optional.empty() : view.replayFlags();
        Report result = view.ending(game.state(), game.has(Action.Kind.HINT));
        JsonObject json = result.json()
                .withOptional("seed", replay.map(flags -> seeding.seed().text()))
                .withOptional("id", id);
        List<String> footnotes = new ArrayList<>();
        id.ifPresent(saved -> footnotes.add(messages.faint("end.review", Typed.visible(saved))));
        replay.ifPresent(flags -> footnotes.add(messages.faint("end.seed", Typed.visible(flags))));
        return new Ending(new Report(json, result.lines()).asEvent("end"), List.copyOf(footnotes));
    }

    Ending withFootnote(String line) {
        return new Ending(result, Lists.append(footnotes, line));
    }

    /** The review follows the result, unless it would push the result off the screen. */
    void show(Screen screen, List<String> review) {
        boolean fits = screen.fits(Stream.of(result.lines(), review, footnotes)
                .flatMap(List::stream)
                .toList());
        screen.print(fits ? result : Report.text(review));
        screen.print(fits ? Report.text(review) : result);
        screen.print(Report.text(footnotes));
    }
}
