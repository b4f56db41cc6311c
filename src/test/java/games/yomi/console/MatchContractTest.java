package games.yomi.console;

import static games.yomi.Refusals.assertRefused;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import games.yomi.console.hitblow.DuelMatch;
import games.yomi.console.hitblow.HitBlowMatch;
import games.yomi.console.hitblow.SetterMatch;
import games.yomi.console.hitblow.SoloMatch;
import games.yomi.console.text.Columns;
import games.yomi.console.text.Language;
import games.yomi.console.text.Messages;
import games.yomi.console.tictactoe.TicTacToeMatch;
import games.yomi.game.Action;
import games.yomi.game.GameReason;
import games.yomi.game.GameState;
import games.yomi.game.Lists;
import games.yomi.game.Progress;
import games.yomi.game.RefusedException;
import games.yomi.game.Result;
import games.yomi.game.Seats;
import games.yomi.game.Side;
import games.yomi.game.Versus;
import games.yomi.hitblow.Code;
import games.yomi.hitblow.HitBlowGame;
import games.yomi.hitblow.HitBlowJudge;
import games.yomi.hitblow.HitBlowRules;
import games.yomi.hitblow.Repeats;
import games.yomi.json.Json;
import games.yomi.json.JsonObject;
import games.yomi.store.SavedGame;
import games.yomi.tictactoe.TicTacToeRules;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What the loop and the store rely on, for every game and mode. */
class MatchContractTest {
    /** A match, how to restore it, and a legal line for any state. */
    record Subject<S extends GameState<S>>(
            Match<S> match, Function<SavedGame, Match<?>> restore, BiFunction<S, Random, String> line) {
        List<Playthrough<S>> randomGame(long seed) {
            Random random = new Random(seed);
            List<Playthrough<S>> steps = new ArrayList<>(List.of(Playthrough.start(match)));
            for (Playthrough<S> game = steps.get(0); !game.state().isOver(); steps.add(game)) {
                S state = game.state();
                game = game.then(Action.move(
                        state.isComputersTurn()
                                ? match.computerMove(state)
                                : match.parseMove(state, line.apply(state, random))));
            }
            return steps;
        }

        @Override
        public String toString() {
            return match.game() + " " + match.setup().fields().values();
        }
    }

    static Stream<Subject<?>> subjects() {
        HitBlowRules rules = new HitBlowRules(3, 5, Repeats.GUESS_ONLY, 8);
        Seeding seeding = Seeding.of(Optional.of("contract"));
        List<Subject<?>> subjects = new ArrayList<>();
        subjects.add(
                new Subject<>(SoloMatch.random(rules, seeding), HitBlowMatch::restore, MatchContractTest::freshCode));
        subjects.add(new Subject<>(
                new SetterMatch(rules, seeding),
                HitBlowMatch::restore,
                (state, random) -> HitBlowJudge.score(
                                new Code("524"), state.asked().orElseThrow())
                        .toString()));
        for (Versus versus : Versus.values()) {
            for (Side side : Side.values()) {
                Seats seats = new Seats(side, versus);
                subjects.add(new Subject<>(
                        new DuelMatch(rules, seeding, seats), HitBlowMatch::restore, MatchContractTest::freshCode));
                subjects.add(new Subject<>(
                        new TicTacToeMatch(new TicTacToeRules(4, 3, 3), seeding, seats),
                        TicTacToeMatch::restore,
                        (state, random) -> state.board()
                                .emptyCells()
                                .get(random.nextInt(state.board().emptyCells().size()))
                                .toString()));
            }
        }
        return subjects.stream();
    }

    @ParameterizedTest
    @MethodSource("subjects")
    <S extends GameState<S>> void theSampleMoveIsLegal(Subject<S> subject) {
        assertThat(subject.match().start().play(subject.match().sampleMove()))
                .isNotEqualTo(subject.match().start());
    }

    @ParameterizedTest
    @MethodSource("subjects")
    <S extends GameState<S>> void theSameSeedAndLinesGiveTheSameGame(Subject<S> subject) {
        assertThat(Lists.last(subject.randomGame(1)).actions())
                .isEqualTo(Lists.last(subject.randomGame(1)).actions());
    }

    @ParameterizedTest
    @MethodSource("subjects")
    <S extends GameState<S>> void everyStepComesBackFromItsSavedForm(Subject<S> subject) {
        for (Playthrough<S> step : subject.randomGame(2)) {
            SavedGame saved = step.toSaved(Instant.EPOCH);
            Match<?> restored = subject.restore()
                    .apply(new SavedGame(
                            saved.game(),
                            saved.played(),
                            viaText(saved.rules()),
                            viaText(saved.setup()),
                            saved.actions()));
            assertThat(Playthrough.replay(restored, saved.actions()).state()).isEqualTo(step.state());
            assertThat(restored.setup()).isEqualTo(subject.match().setup());
        }
    }

    @ParameterizedTest
    @MethodSource("subjects")
    <S extends GameState<S>> void aFinishedGameTakesNoMoreActions(Subject<S> subject) {
        Playthrough<S> end = Lists.last(subject.randomGame(3));
        for (Action action : List.of(Lists.last(end.actions()), Action.HINT, Action.UNDO, Action.GIVEUP)) {
            assertRefused(GameReason.GAME_OVER, () -> end.then(action));
        }
    }

    @ParameterizedTest
    @MethodSource("subjects")
    <S extends GameState<S>> void atThePromptNonsenseIsRefusedAndGivingUpEndsTheGame(Subject<S> subject) {
        for (Playthrough<S> step : subject.randomGame(4)) {
            if (!step.state().isOver() && !step.state().isComputersTurn()) {
                assertThatThrownBy(() -> subject.match().parseMove(step.state(), "!!"))
                        .isInstanceOf(RefusedException.class);
                assertThat(step.then(Action.HINT).state()).isEqualTo(step.state());
                assertThat(step.then(Action.GIVEUP).result()).isPresent().isNotEqualTo(Optional.of(Result.DRAWN));
            }
        }
    }

    @ParameterizedTest
    @MethodSource("subjects")
    <S extends GameState<S>> void picturesAndPromptsFitFortyColumnsInBothLanguages(Subject<S> subject) {
        List<Playthrough<S>> steps = subject.randomGame(5);
        S end = Lists.last(steps).state();
        for (Language language : Language.values()) {
            MatchView<S> view = subject.match().view(new Messages(language));
            List<String> lines = new ArrayList<>(view.picture(end).lines());
            steps.stream()
                    .map(Playthrough::state)
                    .filter(state -> !state.isOver() && !state.isComputersTurn())
                    .forEach(state -> lines.add(view.prompt(state).text()));
            assertThat(lines).allMatch(line -> Columns.width(line) < 40);
            assertThat(view.introduction().lines()).hasSizeBetween(2, 3);
            assertThat(view.fullRules()).isNotEmpty();
            assertThat(view.ending(end, false).json().fields()).containsKey("outcome");
            assertThat(view.briefReview(end, Progress.NONE)).isNotEmpty();
            assertThat(view.fullReview(end, Progress.NONE)).isNotEmpty();
        }
    }

    private static JsonObject viaText(JsonObject json) {
        return Json.parse(Json.line(json).getBytes(UTF_8));
    }

    private static String freshCode(HitBlowGame<?> state, Random random) {
        Code code = state.guesses().rules().randomSecret(random);
        return state.guesses().clues().stream().anyMatch(clue -> clue.guess().equals(code))
                ? freshCode(state, random)
                : code.digits();
    }
}
