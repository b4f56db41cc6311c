package games.yomi.hitblow.coach;

import games.yomi.hitblow.Code;
import games.yomi.hitblow.coach.deduction.Fact;
import java.util.List;
import java.util.OptionalInt;

/** The main reason why a guess was worse than the best, in terms that the player could have seen. */
public sealed interface Flaw {
    /** The category of a mistake in the statistics. */
    enum Kind {
        IGNORED_CLUE,
        RETESTED,
        REPEATED,
        UNEVEN
    }

    Kind kind();

    /**
     * The guess could not be the secret, and that mattered.
     *
     * @param clue the number of the first clue that ruled it out; empty if only its repeats did
     */
    record CouldNotWin(Need need, OptionalInt clue) implements Flaw {
        /** Why a guess that could win was called for. */
        public enum Need {
            LAST_TRY,
            RIVAL_FINISHING,
            ONE_LEFT,
            GOOD_CHANCE
        }

        @Override
        public Kind kind() {
            return clue.isPresent() ? Kind.IGNORED_CLUE : Kind.REPEATED;
        }
    }

    /** Few secrets were left, and the guess gives these the same score. */
    record FewLeft(List<Code> confused) implements Flaw {
        @Override
        public Kind kind() {
            return Kind.UNEVEN;
        }
    }

    /**
     * Some of its places tested what the clues had already proved.
     *
     * @param clues the numbers of the clues that prove the facts
     * @param tested how many places were left to test something new
     */
    record Retested(List<Fact> facts, List<Integer> clues, int tested) implements Flaw {
        @Override
        public Kind kind() {
            return Kind.RETESTED;
        }
    }

    /** It tries fewer different digits than the best guess does. */
    record Repeated(int tried) implements Flaw {
        @Override
        public Kind kind() {
            return Kind.REPEATED;
        }
    }

    /** Every secret gives it the same score. */
    record ToldNothing() implements Flaw {
        @Override
        public Kind kind() {
            return Kind.RETESTED;
        }
    }

    /** It splits the secrets worse than the best guess does. */
    record DividedBadly(Measure measure) implements Flaw {
        /** Where the difference shows. */
        public enum Measure {
            LARGEST,
            GROUPS,
            AVERAGE,
            /** Only in the guesses that follow. */
            LATER
        }

        @Override
        public Kind kind() {
            return Kind.UNEVEN;
        }
    }
}
