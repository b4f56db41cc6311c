package games.yomi.hitblow.ui;

import static org.assertj.core.api.Assertions.assertThat;

import games.yomi.game.Seats;
import games.yomi.game.Side;
import games.yomi.game.Versus;
import games.yomi.hitblow.Code;
import games.yomi.hitblow.DuelGame;
import games.yomi.hitblow.HitBlowRules;
import games.yomi.hitblow.Preset;
import games.yomi.hitblow.Repeats;
import games.yomi.hitblow.SoloGame;
import games.yomi.repl.Seeding;
import games.yomi.screen.Language;
import games.yomi.screen.Messages;
import games.yomi.screen.Picture;
import games.yomi.screen.Style;
import games.yomi.screen.Window;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GuessPictureTest {
    private static final Messages MESSAGES = new Messages(Language.EN, List.of(HitBlowModule.class), "yomi");
    private static final SoloSetup SETUP = SoloSetup.chosen(Preset.CLASSIC.rules(), "4719", false);

    @Test
    void theNotesStandBesideTheGuessesOrInANarrowWindowUnderThem() {
        Picture picture = pictureAfter("0123", "note 3 out", "note 1 at 2", "note 0 in");

        assertThat(text(picture, new Window(80, 21)).get(0))
                .matches(" 1 \\(0\\) <1> \\[2] -3- .*HIT=0 BLOW=1 +\\(0\\)\\(1\\)\\[2]-3-.*");
        assertThat(text(picture, new Window(40, 10)))
                .hasSizeLessThanOrEqualTo(10)
                .anyMatch(line -> line.startsWith("2nd"));
    }

    @Test
    void arrowsAndEnterWriteNotesAndTheCursorStays() {
        Picture picture = pictureAfter("0123");
        assertThat(picture.moved(0, -1)).isEmpty();

        Picture onThePad = picture.moved(1, 0)
                .orElseThrow()
                .moved(1, 0)
                .orElseThrow()
                .moved(0, 1)
                .orElseThrow();
        assertThat(onThePad.picked()).contains("note 1 not 1");
        assertThat(pictureAfter("0123", "note 1 not 1").replacing(onThePad).picked())
                .contains("note 1 at 1");
        assertThat(pictureAfter("0123", "4567").replacing(onThePad).picked()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"80,21", "40,10", "40,3", "60,15"})
    void anyLengthOfCodeAndGameFits(int columns, int rows) {
        Window room = new Window(columns, rows);
        for (int digits = 3; digits <= 10; digits++) {
            HitBlowRules rules = new HitBlowRules(digits, 10, Repeats.GUESS_ONLY, digits % 2 * 30);
            SoloSetup setup = SoloSetup.random(rules, Seeding.of(Optional.of("a")));
            SoloGame game = setup.start();
            Random random = new Random(1);
            for (int turn = 0; turn < 14; turn++) {
                assertThat(room.holds(setup.view(MESSAGES).picture(game).draw(room)))
                        .as("%d digits, turn %d", digits, turn)
                        .isTrue();
                game = game.play(rules.randomSecret(random));
            }
        }
    }

    private static Picture pictureAfter(String... lines) {
        SoloGame game = SETUP.start();
        for (String line : lines) {
            game = game.play(SETUP.parse(game, line));
        }
        return SETUP.view(MESSAGES).picture(game);
    }

    private static List<String> text(Picture picture, Window room) {
        return picture.draw(room).stream().map(Style::strip).toList();
    }

    @Test
    void aDuelStandsSideBySideEvenInFortyColumns() {
        DuelSetup setup =
                new DuelSetup(Preset.CLASSIC.rules(), Seeding.of(Optional.of("a")), new Seats(Side.FIRST, Versus.EASY));
        DuelGame game = setup.start();
        for (String code : List.of("1234", "5678", "0123", "9876", "4567", "9875")) {
            game = game.play(new Code(code));
        }
        assertThat(text(setup.view(MESSAGES).picture(game), new Window(40, 10)))
                .anyMatch(line -> line.matches("1 0123 .* 9876 .*"))
                .allMatch(line -> line.length() < 40);
    }
}
