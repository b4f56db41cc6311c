package games.yomi.hitblow.solver.book;

import games.yomi.hitblow.Clue;
import games.yomi.hitblow.Code;
import games.yomi.hitblow.HitBlowRules;
import java.util.ArrayList;
import java.util.List;

/**
 * The canonical form of all lists of clues that differ only in their order and in how places and digits are named.
 *
 * <p>Digits are renamed in the order that they appear, so {@code 9876=1,1} becomes {@code 0123=1,1}. Every order of the
 * places and clues is tried, which is cheap for the few short clues of a book, and the lowest text wins.
 */
final class NormalForm {
    private final HitBlowRules rules;
    /** The real place of each normal place. */
    private final int[] places;
    /** The real digit of each normal digit, lowest first. */
    private final StringBuilder digits = new StringBuilder();

    /** The clues in normal form. */
    private final List<Clue> clues = new ArrayList<>();

    private final String text;

    private NormalForm(HitBlowRules rules, List<Clue> real, int[] clueOrder, int[] places) {
        this.rules = rules;
        this.places = places;
        StringBuilder spelling = new StringBuilder();
        for (int index : clueOrder) {
            Clue clue =
                    new Clue(toNormal(real.get(index).guess()), real.get(index).score());
            clues.add(clue);
            spelling.append(clue).append(' ');
        }
        text = spelling.toString();
        for (int digit = rules.lowestDigit(); digit <= rules.highestDigit(); digit++) {
            normalDigit((char) ('0' + digit));
        }
    }

    static NormalForm of(HitBlowRules rules, List<Clue> clues) {
        List<NormalForm> forms = new ArrayList<>();
        for (int[] places : permutations(rules.digits())) {
            for (int[] clueOrder : permutations(clues.size())) {
                forms.add(new NormalForm(rules, clues, clueOrder, places));
            }
        }
        NormalForm first = forms.get(0);
        for (NormalForm form : forms) {
            first = form.text.compareTo(first.text) < 0 ? form : first;
        }
        return first;
    }

    List<Clue> clues() {
        return clues;
    }

    /** The normal clues, each followed by a space. */
    String text() {
        return text;
    }

    /** Maps a code from the normal places and digits back to the real ones. */
    Code toReal(Code normal) {
        char[] real = new char[places.length];
        for (int place = 0; place < places.length; place++) {
            real[places[place]] = digits.charAt(normal.digitAt(place) - rules.lowestDigit());
        }
        return new Code(new String(real));
    }

    private Code toNormal(Code real) {
        char[] normal = new char[places.length];
        for (int place = 0; place < places.length; place++) {
            normal[place] = normalDigit(real.digits().charAt(places[place]));
        }
        return new Code(new String(normal));
    }

    /** A digit met for the first time gets the lowest name still free. */
    private char normalDigit(char real) {
        String digit = String.valueOf(real);
        if (digits.indexOf(digit) < 0) {
            digits.append(real);
        }
        return (char) ('0' + rules.lowestDigit() + digits.indexOf(digit));
    }

    /** Every order of the numbers below a size, the ascending one first. */
    private static List<int[]> permutations(int size) {
        if (size == 0) {
            return List.of(new int[0]);
        }
        List<int[]> orders = new ArrayList<>();
        for (int[] shorter : permutations(size - 1)) {
            for (int at = size - 1; at >= 0; at--) {
                int[] order = new int[size];
                System.arraycopy(shorter, 0, order, 0, at);
                order[at] = size - 1;
                System.arraycopy(shorter, at, order, at + 1, size - 1 - at);
                orders.add(order);
            }
        }
        return orders;
    }
}
