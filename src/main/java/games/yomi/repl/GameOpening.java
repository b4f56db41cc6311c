package games.yomi.repl;

import games.yomi.game.Lists;
import games.yomi.history.Variant;
import games.yomi.screen.Picture;
import games.yomi.screen.Report;
import games.yomi.screen.Style;
import games.yomi.screen.Window;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Shows a game's first screen, with the rules if it is the first of its kind. */
record GameOpening(Session session) {
    void show(GameRecord<?, ?> game, GameView<?> view, Picture picture) {
        Variant variant = game.setup().variant();
        Report introduction = view.introduction();
        Optional<Window> window = session.dialogue.window();
        List<String> rules =
                game.result().isEmpty() && session.isFirstOfItsKind(variant) ? introduction.lines() : List.of();
        List<String> under = rules.isEmpty() || window.isEmpty() ? List.of() : rulesUnder(picture, rules, window.get());
        List<String> above = under.size() == rules.size() ? List.of() : Lists.append(rules, "");
        if (window.isEmpty()) {
            above = Lists.concat(List.of(Style.STRONG.on(view.title(variant, session.messages()))), above);
        }
        List<Object> json = List.of(Map.of("game", variant.game()), variant.rules(), Map.of("mode", variant.mode()));
        session.print(new Report(Lists.concat(json, introduction.json()), above).asEvent("start"));
        session.dialogue.show(picture, List.of(Report.text(under)));
    }

    /** A picture that fills the window would push the rules out of sight, so as many as fit go under it. */
    private static List<String> rulesUnder(Picture picture, List<String> rules, Window window) {
        if (picture.draw(window.withoutRows(1)).size() + window.wrap(rules).size() + 2 <= window.rows()) {
            return List.of();
        }
        // The title, the row for the next move and the prompt must fit too.
        int spare = window.rows() - picture.lines().size() - 3;
        List<String> under = new ArrayList<>(rules);
        while (!under.isEmpty() && window.wrap(under).size() > spare) {
            // The goal comes first and what to type comes last, so the lines between them go first.
            under.remove(Math.min(1, under.size() - 1));
        }
        return under;
    }
}
