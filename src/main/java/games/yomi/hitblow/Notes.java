package games.yomi.hitblow;

import java.util.HashMap;
import java.util.Map;

/** What the player has pencilled in about the secret. Nothing checks it. */
public record Notes(Map<Spot, Mark> marks) {
    /** In place of a place: the secret as a whole. */
    public static final int ANYWHERE = 0;

    public static final Notes NONE = new Notes(Map.of());

    public enum Mark {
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
    public Mark at(int digit, int place) {
        Mark written = marks.getOrDefault(new Spot(digit, place), Mark.BLANK);
        if (written != Mark.BLANK) {
            return written;
        }
        if (place != ANYWHERE) {
            return marks.get(new Spot(digit, ANYWHERE)) == Mark.NO ? Mark.NO : Mark.BLANK;
        }
        for (Map.Entry<Spot, Mark> mark : marks.entrySet()) {
            if (mark.getKey().digit == digit && mark.getValue() == Mark.YES) {
                return Mark.YES;
            }
        }
        return Mark.BLANK;
    }

    public boolean hasPlaces() {
        return marks.keySet().stream().anyMatch(spot -> spot.place != ANYWHERE);
    }

    /** A newer mark rubs out those of the same digit that contradict it. */
    public Notes with(Note note) {
        Map<Spot, Mark> changed = new HashMap<>(marks);
        for (int digit : note.digits()) {
            if (note.place() == ANYWHERE && note.mark() != Mark.YES) {
                changed.entrySet()
                        .removeIf(old -> old.getKey().digit == digit
                                && (note.mark() == Mark.BLANK || old.getValue() == Mark.YES));
            } else if (note.mark() == Mark.YES) {
                changed.remove(new Spot(digit, ANYWHERE), Mark.NO);
            }
            changed.put(new Spot(digit, note.place()), note.mark());
        }
        changed.values().removeIf(mark -> mark == Mark.BLANK);
        return new Notes(changed);
    }
}
