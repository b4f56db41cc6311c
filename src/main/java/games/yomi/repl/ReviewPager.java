package games.yomi.repl;

import games.yomi.game.GameReason;
import games.yomi.game.GameState;
import games.yomi.game.Progress;
import games.yomi.screen.Escaper;
import games.yomi.screen.Messages;
import games.yomi.screen.Picture;
import games.yomi.screen.Prompt;
import games.yomi.screen.Report;
import games.yomi.screen.Style;
import games.yomi.screen.Window;
import java.util.List;
import java.util.Optional;

/** Shows a game's full review: page by page on a full terminal, and otherwise all at once. */
public record ReviewPager(Session session) {
    private static final List<String> LEAVE = List.of("back", "q", "戻る", "もどる");

    /** One page of several, which arrow keys turn. */
    private record Pages(String title, String id, List<Picture> pages, int index) implements Picture {
        @Override
        public List<String> lines() {
            return pages.get(index).lines();
        }

        @Override
        public List<String> draw(Window room) {
            String place = (index + 1) + "/" + pages.size() + "  " + title;
            return new TitledPicture(place, List.of(id), pages.get(index)).draw(room);
        }

        @Override
        public Optional<Picture> moved(int right, int down) {
            return Optional.of(at(index + right + down));
        }

        /** Enter turns the page, and leaves after the last. */
        @Override
        public Optional<String> picked() {
            return index + 1 < pages.size() ? Optional.of(String.valueOf(index + 2)) : escaped();
        }

        @Override
        public Optional<String> escaped() {
            return Optional.of("back");
        }

        Pages at(int page) {
            return new Pages(title, id, pages, Math.max(0, Math.min(pages.size() - 1, page)));
        }
    }

    /** The ID is present if the game is saved. */
    public <S extends GameState<S, M>, M> void open(GameRecord<S, M> game, Optional<String> id) {
        open(game, game.setup().coaching(session.messages()), id);
    }

    <S extends GameState<S, M>, M> void open(GameRecord<S, M> game, Coaching<S> coaching, Optional<String> id) {
        Messages messages = session.messages();
        Coaching.Review review =
                session.context().withProgress(progress -> coaching.fullReview(game.state(), progress));
        id.ifPresent(saved -> session.assessment(id, () -> coaching.assess(game.state(), Progress.NONE)));
        String shownId = Escaper.visible(id.orElse(""));
        String title = game.setup().view(messages).title(game.setup().variant(), messages);
        if (session.dialogue.window().isPresent() && !review.pages().isEmpty()) {
            step(new Pages(title, shownId, review.pages(), 0));
            session.print(Report.commands(GameEnding.footnotes(game, id, messages)));
        } else {
            session.print(Report.text(Style.STRONG.on((shownId + "  " + title).stripLeading()), ""));
            review.reports().forEach(session::print);
            session.print(Report.commands(GameEnding.footnotes(game, Optional.empty(), messages)));
        }
    }

    private void step(Pages first) {
        Prompt prompt = Prompt.of("page", session.messages().text("prompt.review"));
        session.dialogue.show(first, List.of());
        while (true) {
            Optional<String> line = session.dialogue.ask(prompt);
            if (line.isEmpty() || LEAVE.contains(line.get()) || PromptCommand.isMenu(line.get())) {
                session.dialogue.keep();
                return;
            }
            if (line.get().matches("\\d{1,4}")) {
                session.dialogue.show(first.at(Integer.parseInt(line.get()) - 1), List.of());
            } else {
                session.dialogue.refuse(
                        GameReason.NOT_A_CHOICE.refuse(first.pages().size()));
            }
        }
    }
}
