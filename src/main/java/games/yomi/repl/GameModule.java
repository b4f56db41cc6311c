package games.yomi.repl;

import games.yomi.command.Command;
import games.yomi.command.UsageReason;
import games.yomi.game.Level;
import games.yomi.game.SearchOptions;
import games.yomi.game.Seats;
import games.yomi.game.Side;
import games.yomi.game.Versus;
import games.yomi.screen.Messages;
import games.yomi.screen.Report;
import games.yomi.store.SavedGame;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * One game, as the rest of Yomi sees it.
 *
 * <p>Fields with picocli's annotations are the game's flags for play, and any one of them implies this game. Its
 * sentences lie beside the implementing class, in whichever of the bundles {@code messages}, {@code refusals},
 * {@code coaching} and {@code help} it needs.
 */
public interface GameModule {
    /** The flags for play that all games take. Each is empty unless it was given. */
    record Options(Optional<Versus> versus, Optional<String> seed, OptionalInt games) {
        static final Options NONE = new Options(Optional.empty(), Optional.empty(), OptionalInt.empty());

        public boolean isGiven() {
            return versus.isPresent() || seed.isPresent() || games.isPresent();
        }

        public Options against(Versus opponent) {
            return new Options(Optional.of(opponent), seed, games);
        }

        public Seats seats(Side person) {
            return new Seats(person, versus.orElse(Versus.NORMAL));
        }
    }

    /** Answers questions about games played elsewhere, with flags of its own. A position is the arguments, or one line. */
    interface Analyst {

        /** Whether a normalised position shows itself to be this game's, where no flag has named a game. */
        boolean recognises(String position);

        /** Whether a normalised word is a move, and so is not the ID of a saved game. */
        default boolean isMove(String word) {
            return false;
        }

        /** What holds the flags for {@code solve}, which may be more than the other commands take. */
        default Object solveFlags() {
            return this;
        }

        /** The game that led to the position, to be reviewed. It need not be finished. */
        GameRecord<?, ?> replay(List<String> position);

        Report judge(List<String> position, Messages messages);

        Report solve(List<String> position, SearchOptions options, Messages messages);

        /** A puzzle of level easy, normal or hard, whose variant has the mode {@link Variant#PUZZLE}. */
        GameSetup<?, ?> puzzle(Level level, Seeding seeding);
    }

    /** The game's name in flags, JSON and saved games. */
    String name();

    /** The game that the flags describe. */
    GameRecord<?, ?> start(Options options, Session session);

    /** The game's entry in the main menu, and after it any shortcuts. */
    List<Menu.Item<GameRecord<?, ?>>> menu(Options options, Session session);

    /** The setup of a saved game. It throws if the file holds none. */
    GameSetup<?, ?> restore(SavedGame saved);

    /** Plays every game that the flags allow, once each. */
    default void playAll(Options options, Session session) {
        throw UsageReason.FLAGS_CONFLICT.refuse("--games all", "--game " + name());
    }

    default boolean usesMouse() {
        return false;
    }

    default Optional<Analyst> analyst() {
        return Optional.empty();
    }

    /** The commands that only this game has, by name. */
    default Map<String, Command> commands() {
        return Map.of();
    }
}
