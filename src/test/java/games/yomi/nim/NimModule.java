package games.yomi.nim;

import games.yomi.repl.GameModule;
import games.yomi.repl.GameRecord;
import games.yomi.repl.GameSetup;
import games.yomi.repl.Menu;
import games.yomi.repl.Session;
import games.yomi.store.SavedGame;
import java.util.List;
import picocli.CommandLine.Option;

/** A third game that lives only in the tests, to show that a game is one folder and one line. */
public final class NimModule implements GameModule {
    @Option(names = "--sticks")
    private int sticks = 7;

    @Override
    public String name() {
        return "nim";
    }

    @Override
    public GameRecord<?, ?> start(Options options, Session session) {
        return GameRecord.start(new NimSetup(new NimSetup.Rules(sticks)));
    }

    @Override
    public List<Menu.Item<GameRecord<?, ?>>> menu(Options options, Session session) {
        return List.of(Menu.Item.giving("nim", session.messages().text("nim.name"), () -> start(options, session)));
    }

    @Override
    public GameSetup<?, ?> restore(SavedGame saved) {
        return new NimSetup(new NimSetup.Rules(saved.rules().integer("sticks")));
    }
}
