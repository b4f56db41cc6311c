package games.yomi.nim;

import games.yomi.game.Side;
import games.yomi.game.Versus;
import games.yomi.history.Scorecard;
import games.yomi.history.Variant;
import games.yomi.repl.Coaching;
import games.yomi.repl.GameSetup;
import games.yomi.repl.GameView;
import games.yomi.screen.Messages;
import java.util.List;

record NimSetup(NimSetup.Rules rules) implements GameSetup<Nim, Integer> {
    record Rules(int sticks) implements Variant.Rules {
        @Override
        public String name(String mode, Messages messages) {
            return messages.text("nim.sticks", sticks);
        }
    }

    @Override
    public Variant variant() {
        return new Variant("nim", "versus", rules);
    }

    @Override
    public List<Object> toJson() {
        return List.of();
    }

    @Override
    public Nim start() {
        return new Nim(rules.sticks(), Side.FIRST, false);
    }

    @Override
    public Integer parse(Nim state, String line) {
        if (!line.matches("\\d")) {
            throw Nim.NimReason.BAD_TAKE.refuse();
        }
        return Integer.valueOf(line);
    }

    @Override
    public Scorecard scorecard(Nim state) {
        return Scorecard.of(false, List.of()).against(Versus.HUMAN);
    }

    @Override
    public NimSetup next() {
        return this;
    }

    @Override
    public GameView<Nim> view(Messages messages) {
        return new NimView(messages);
    }

    @Override
    public Coaching<Nim> coaching(Messages messages) {
        return new NimView(messages);
    }
}
