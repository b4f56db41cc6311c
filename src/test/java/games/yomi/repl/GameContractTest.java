package games.yomi.repl;

import static games.yomi.Refusals.assertRefused;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import games.yomi.game.GameReason;
import games.yomi.game.GameState;
import games.yomi.game.Lists;
import games.yomi.game.Names;
import games.yomi.game.Progress;
import games.yomi.game.RefusedException;
import games.yomi.game.Result;
import games.yomi.game.Side;
import games.yomi.game.Versus;
import games.yomi.hitblow.Code;
import games.yomi.hitblow.Guesses;
import games.yomi.hitblow.HitBlowGame;
import games.yomi.hitblow.HitBlowJudge;
import games.yomi.hitblow.SetterGame;
import games.yomi.hitblow.ui.HitBlowModule;
import games.yomi.json.Json;
import games.yomi.json.JsonObject;
import games.yomi.screen.Columns;
import games.yomi.screen.Language;
import games.yomi.screen.Messages;
import games.yomi.screen.Window;
import games.yomi.store.SavedGame;
import games.yomi.tictactoe.Cell;
import games.yomi.tictactoe.TicTacToeGame;
import games.yomi.tictactoe.ui.TicTacToeModule;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What the loop and the store rely on, for every game and mode. */
class GameContractTest {
    private static final String CODES = "{'digits':3,'symbols':5,'repeats':'guess-only','tries':8}";
    private static final String BOARD = "{'width':4,'height':3,'line':3}";

    /** A setup, its module, and a legal line for any state. */
    record Subject<S extends GameState<S, M>, M>(
            GameModule module, GameSetup<S, M> setup, BiFunction<Object, Random, String> line) {
        List<GameRecord<S, M>> randomGame(long seed) {
            Random random = new Random(seed);
            List<GameRecord<S, M>> steps = new ArrayList<>(List.of(GameRecord.start(setup)));
            for (GameRecord<S, M> game = steps.get(0); !game.state().isOver(); steps.add(game)) {
                S state = game.state();
                game = game.play(
                        state.isComputersTurn()
                                ? setup.computer().orElseThrow().move(state)
                                : setup.parse(state, line.apply(state, random)));
            }
            return steps;
        }

        @Override
        public String toString() {
            return module.name() + " " + setup.toJson();
        }
    }

    static Stream<Subject<?, ?>> subjects() {
        List<Subject<?, ?>> subjects = new ArrayList<>();
        subjects.add(subject(
                new HitBlowModule(),
                CODES,
                "'mode':'solo','secret':'524','source':'random'",
                GameContractTest::freshCode));
        subjects.add(subject(
                new HitBlowModule(),
                CODES,
                "'mode':'setter'",
                (state, random) -> HitBlowJudge.score(
                                new Code("524"), ((SetterGame) state).asked().orElseThrow())
                        .toString()));
        for (Versus versus : Versus.values()) {
            for (Side side : Side.values()) {
                String seats = "'vs':'" + Names.of(versus) + "','side':'" + Names.of(side) + "'";
                subjects.add(
                        subject(new HitBlowModule(), CODES, "'mode':'duel'," + seats, GameContractTest::freshCode));
                subjects.add(subject(new TicTacToeModule(), BOARD, seats, (state, random) -> {
                    List<Cell> empty = ((TicTacToeGame) state).board().emptyCells();
                    return empty.get(random.nextInt(empty.size())).toString();
                }));
            }
        }
        return subjects.stream();
    }

    @ParameterizedTest
    @MethodSource("subjects")
    <S extends GameState<S, M>, M> void theSameSeedAndLinesGiveTheSameGame(Subject<S, M> subject) {
        assertThat(Lists.last(subject.randomGame(1)).actions())
                .isEqualTo(Lists.last(subject.randomGame(1)).actions());
    }

    @ParameterizedTest
    @MethodSource("subjects")
    <S extends GameState<S, M>, M> void everyStepComesBackFromItsSavedForm(Subject<S, M> subject) {
        for (GameRecord<S, M> step : subject.randomGame(2)) {
            SavedGame saved = step.toSaved(Instant.EPOCH);
            assertThat(GameRecord.replay(subject.module().restore(saved), saved.actions()))
                    .isEqualTo(step);
        }
    }

    @ParameterizedTest
    @MethodSource("subjects")
    <S extends GameState<S, M>, M> void aFinishedGameTakesNoMoreActions(Subject<S, M> subject) {
        GameRecord<S, M> end = Lists.last(subject.randomGame(3));
        for (String action : List.of(Lists.last(end.actions()), "hint", "undo", "giveup")) {
            assertRefused(GameReason.GAME_OVER, () -> end.then(action));
        }
    }

    @ParameterizedTest
    @MethodSource("subjects")
    <S extends GameState<S, M>, M> void atThePromptNonsenseIsRefusedAndGivingUpEndsTheGame(Subject<S, M> subject) {
        for (GameRecord<S, M> step : subject.randomGame(4)) {
            if (!step.state().isOver() && !step.state().isComputersTurn()) {
                assertThatThrownBy(() -> subject.setup().parse(step.state(), "!!"))
                        .isInstanceOf(RefusedException.class);
                assertThat(step.then("hint").state()).isEqualTo(step.state());
                assertThat(step.then("giveup").result()).isPresent().isNotEqualTo(Optional.of(Result.DRAWN));
            }
        }
    }

    @ParameterizedTest
    @MethodSource("subjects")
    <S extends GameState<S, M>, M> void picturesAndPromptsFitFortyColumnsInBothLanguages(Subject<S, M> subject) {
        List<GameRecord<S, M>> steps = subject.randomGame(5);
        S end = Lists.last(steps).state();
        for (Language language : Language.values()) {
            Messages messages = new Messages(language, List.of(subject.module().getClass()), "yomi");
            GameView<S> view = subject.setup().view(messages);
            List<String> lines = new ArrayList<>(view.picture(end).lines());
            for (GameRecord<S, M> step : steps) {
                if (!step.state().isOver() && !step.state().isComputersTurn()) {
                    lines.add(view.prompt(step.state()).text());
                    lines.addAll(view.picture(step.state()).draw(new Window(40, 11)));
                }
            }
            assertThat(lines).allMatch(line -> Columns.width(line) < 40);
            assertThat(view.introduction().lines()).isNotEmpty();
            assertThat(view.rules()).isNotEmpty();
            assertThat(Json.merge(view.ending(end, false).json())).containsKey("outcome");
            assertThat(subject.setup().coaching(messages).briefReview(end, Progress.NONE))
                    .isNotEmpty();
            assertThat(subject.setup()
                            .coaching(messages)
                            .fullReview(end, Progress.NONE)
                            .reports())
                    .isNotEmpty();
        }
    }

    private static Subject<?, ?> subject(
            GameModule module, String rules, String setup, BiFunction<Object, Random, String> line) {
        JsonObject seeded = json("{'seed':'contract','seedChosen':true," + setup + "}");
        return new Subject<>(
                module,
                module.restore(new SavedGame(module.name(), Instant.EPOCH, json(rules), seeded, List.of())),
                line);
    }

    private static JsonObject json(String text) {
        return Json.parse(text.replace('\'', '"').getBytes(UTF_8));
    }

    private static String freshCode(Object state, Random random) {
        Guesses guesses = ((HitBlowGame<?>) state).guesses();
        Code code = guesses.rules().randomSecret(random);
        return guesses.clues().stream().anyMatch(clue -> clue.guess().equals(code))
                ? freshCode(state, random)
                : code.toString();
    }
}
