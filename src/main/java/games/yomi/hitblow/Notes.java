package games.yomi.hitblow;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What the player has pencilled in about the secret. Nothing checks it. */
public record Notes(Map<Spot, Sign> marks) {
    /** The place of a mark that is about the whole secret. */
    public static final int ANYWHERE = 0;

    public static final Notes NONE = new Notes(Map.of());

    public enum Sign {
        BLANK,
        NO,
        YES
    }

    /** A digit, and a place counted from 1 or {@link #ANYWHERE}. */
    public record Spot(int digit, int place) {}

    public Notes {
        marks = Map.copyOf(marks);
    }

    /** What is written for this digit and place, or else goes without saying from the digit's other marks. */
    public Sign at(int digit, int place) {
        Sign written = marks.getOrDefault(new Spot(digit, place), Sign.BLANK);
        if (written != Sign.BLANK) {
            return written;
        }
        if (place != ANYWHERE) {
            return marks.get(new Spot(digit, ANYWHERE)) == Sign.NO ? Sign.NO : Sign.BLANK;
        }
        for (Map.Entry<Spot, Sign> mark : marks.entrySet()) {
            if (mark.getKey().digit == digit && mark.getValue() == Sign.YES) {
                return Sign.YES;
            }
        }
        return Sign.BLANK;
    }

    /** One note for each mark, by digit and then by place. */
    public List<Note> written(Alphabet alphabet) {
        return marks.entrySet().stream()
                .map(mark -> new Note(alphabet, List.of(mark.getKey().digit), mark.getKey().place, mark.getValue()))
                .sorted(Comparator.comparing((Note note) -> note.digits().get(0))
                        .thenComparingInt(Note::place))
                .toList();
    }

    /** A newer mark rubs out those of the same digit that contradict it. */
    public Notes with(Note note) {
        Map<Spot, Sign> changed = new HashMap<>(marks);
        for (int digit : note.digits()) {
            if (note.place() == ANYWHERE && note.mark() != Sign.YES) {
                changed.entrySet()
                        .removeIf(old -> old.getKey().digit == digit
                                && (note.mark() == Sign.BLANK || old.getValue() == Sign.YES));
            } else if (note.mark() == Sign.YES) {
                changed.remove(new Spot(digit, ANYWHERE), Sign.NO);
            }
            changed.put(new Spot(digit, note.place()), note.mark());
        }
        changed.values().removeIf(mark -> mark == Sign.BLANK);
        return new Notes(changed);
    }
}
