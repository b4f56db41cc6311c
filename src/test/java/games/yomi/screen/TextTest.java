package games.yomi.screen;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

class TextTest {
    @Test
    void japaneseIsTwoColumnsAndStylesAreNone() {
        assertThat(Columns.width(Style.GOOD.on("〇") + "✕ 正解")).isEqualTo(8);
    }

    @Test
    void wrapsBetweenWordsAndNeverBeforeAFullStop() {
        assertThat(Columns.wrap("one two three", 8)).containsExactly("one two", "three");
        assertThat(Columns.wrap("正解です。", 8)).containsExactly("正解で", "す。");
    }

    @Test
    void textThatIsCutShowsThatItWas() {
        assertThat(Columns.cut("classic", 7)).isEqualTo("classic");
        assertThat(Columns.cut("classic solo", 7)).isEqualTo("class..");
        assertThat(Columns.cut("ひとりで", 7)).isEqualTo("ひと..");
        assertThat(Columns.cut("ひとりで", 2)).isEqualTo("..");
    }

    @Test
    void thousandsAreSeparated() {
        assertThat(Stream.of(0L, 999L, 5040L, -123L, -123_456L, 10_000_000L).map(Numbers::grouped))
                .containsExactly("0", "999", "5,040", "-123", "-123,456", "10,000,000");
    }

    @Test
    void aTileIsSolidWithColourAndOutlinedWithout() {
        String tile = new Tile(24, 231).framed("[", "3", "]");
        assertThat(Style.strip(tile)).isEqualTo("[3]");
        assertThat(Style.strip(Tile.solid(tile))).isEqualTo(" 3 ");
        assertThat(Tile.solid(tile)).contains("48;5;24");
    }

    @Test
    void blocksStandSideBySideWhateverTheirCharacters() {
        assertThat(Columns.sideBySide(List.of("読み"), 6, List.of("a", "b"))).containsExactly("読み  a", "      b");
    }

    @Property(seed = "6")
    void wrappingFitsAndLosesNothing(@ForAll("sentences") String sentence) {
        List<String> parts = Columns.wrap(Style.BAD.on(sentence), 10);
        assertThat(parts).allMatch(part -> Columns.width(part) <= 10);
        assertThat(Style.strip(String.join("", parts)).replace(" ", "")).isEqualTo(sentence.replace(" ", ""));
    }

    @Property(seed = "7")
    void visibleTextHasNoControlCharacters(@ForAll("bytes") String typed) {
        assertThat(Escaper.visible(typed).chars()).noneMatch(Character::isISOControl);
    }

    @Provide
    Arbitrary<String> sentences() {
        return Arbitraries.strings().withChars("ab 読み。").ofMaxLength(60);
    }

    @Provide
    Arbitrary<String> bytes() {
        return Arbitraries.strings().withCharRange('\0', 'ÿ');
    }
}
