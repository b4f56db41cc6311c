package games.yomi.hitblow.ui;

import games.yomi.game.Lists;
import games.yomi.hitblow.Alphabet;
import games.yomi.screen.Messages;
import java.util.List;

/** The small words that deductions and reasons share. */
record Phrases(Alphabet alphabet, Messages messages) {
    /** What one symbol is called: a digit or a letter. */
    String noun() {
        return messages.text(alphabet.hasLetters() ? "phrase.letter" : "phrase.digit");
    }

    /** A small number, as a sentence writes it. */
    String number(int number) {
        return messages.text("phrase.number", number);
    }

    /** Such as "1, 2 and 3". */
    String all(List<?> items) {
        return messages.join(Lists.texts(items), "phrase.comma", "phrase.and");
    }

    /** Such as "1, 2 or 3". */
    String any(List<?> items) {
        return messages.join(Lists.texts(items), "phrase.comma", "phrase.or");
    }

    String symbols(List<Integer> digits) {
        return all(digits.stream().map(alphabet::symbol).toList());
    }

    String clauses(List<String> clauses) {
        return messages.join(clauses, "phrase.clauses", "phrase.clauses.last");
    }

    String paragraph(List<String> sentences) {
        return messages.join(sentences, "phrase.sentences", "phrase.sentences");
    }
}
