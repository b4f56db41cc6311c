package games.yomi.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NotesTest extends InProcess {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            note 3 out         | 3 out
            NOTE 8 IN          | 8 in
            note 0 not 1       | 0 not 1
            note 8 is at 2nd   | 8 at 2
            note 1, 2 out      | 1 out, 2 out
            メモ　３　なし       | 3 out
            メモ 8 2桁目 あり    | 8 at 2
            メモ 0 1番目 なし    | 0 not 1
            """)
    void aNoteIsReadAsPeopleWriteIt(String typed, String written) {
        assertThat(yomi.json("--secret 1234", typed).each("note", "notes")).containsExactly("[" + written + "]");
    }

    @Test
    void aNewerMarkRubsOutWhatItContradicts() {
        Run run = yomi.json(
                "--secret 1234", "note 3 at 1", "note 3 out", "note 3 at 2", "note 4 in", "note 3 clear", "note clear");
        assertThat(run.each("note", "notes"))
                .containsExactly("[3 at 1]", "[3 out]", "[3 at 2]", "[3 at 2, 4 in]", "[4 in]", "[]");
    }

    @Test
    void notesAreNeverCheckedCostNothingAndComeBack() {
        yomi.json("--digits 1 --symbols 2", "note 12 out");
        Run resumed = yomi.json("resume", "1", "2");

        assertThat(resumed.each("note", "notes")).containsExactly("[1 out, 2 out]");
        assertThat(resumed.each("end", "hints")).containsExactly("0");
        assertThat(yomi.json("stats").only().integer("streak")).isOne();
    }

    @Test
    void eachSideOfADuelHasItsOwnNotesAndANoteTakesNoTurn() {
        Run run = yomi.json("--mode duel --vs human", "1234", "5678", "note 1 out", "0987", "note 2 in", "0987");
        assertThat(run.each("note", "notes")).containsExactly("[1 out]", "[2 in]");
        assertThat(run.each("score", "player")).containsExactly("1", "2");
    }

    @Test
    void aNoteWhoseLettersSpellAWordStillComesBack() {
        yomi.json("--alphabet NOTABC", "note n o t in");
        assertThat(yomi.json("resume").each("note", "notes")).containsExactly("[N in, O in, T in]");
    }
}
