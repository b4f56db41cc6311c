package games.yomi.tictactoe;

import java.util.List;

/** What the judge says of a board. */
public sealed interface Outcome {
    /** A mark has a line. The cells are those of all its lines, in reading order: one move can make two. */
    record Won(Mark winner, List<Cell> cells) implements Outcome {
        public Won {
            cells = List.copyOf(cells);
        }
    }

    record Draw() implements Outcome {}

    record Undecided() implements Outcome {}

    default boolean isDecided() {
        return !(this instanceof Undecided);
    }
}
