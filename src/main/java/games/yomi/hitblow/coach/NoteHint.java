package games.yomi.hitblow.coach;

import games.yomi.hitblow.Guesses;
import games.yomi.hitblow.Note;
import games.yomi.hitblow.Notes;
import games.yomi.hitblow.coach.deduction.Deductions;
import games.yomi.hitblow.coach.deduction.Fact;
import games.yomi.hitblow.coach.deduction.Step;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The next step of reasoning that a player's notes lack.
 *
 * @param notes the notes to add for its facts and for all that they imply
 */
public record NoteHint(Step step, List<Note> notes) {
    /** Empty if the notes hold all that the clues prove. A wrong note counts as a missing one. */
    public static Optional<NoteHint> next(Guesses guesses) {
        return new Deductions(guesses.rules(), guesses.clues())
                .next(fact -> !holds(guesses.notes(), fact))
                .map(step -> of(step, guesses));
    }

    public static NoteHint of(Step step, Guesses guesses) {
        List<Note> written = new ArrayList<>();
        Notes notes = guesses.notes();
        for (Fact concluded : step.facts()) {
            for (Fact fact : concluded.implied(guesses.rules())) {
                if (fact.times() == 1 && !holds(notes, fact)) {
                    Note note = new Note(guesses.rules().alphabet(), List.of(fact.digit()), place(fact), mark(fact));
                    written.add(note);
                    notes = notes.with(note);
                }
            }
        }
        return new NoteHint(step, List.copyOf(written));
    }

    private static boolean holds(Notes notes, Fact fact) {
        return notes.at(fact.digit(), place(fact)) == mark(fact);
    }

    private static int place(Fact fact) {
        return fact.hasPlace() ? fact.place() + 1 : Notes.ANYWHERE;
    }

    private static Notes.Sign mark(Fact fact) {
        return fact.holds() ? Notes.Sign.YES : Notes.Sign.NO;
    }
}
