package games.yomi.tictactoe.solver;

import games.yomi.game.Grade;
import games.yomi.tictactoe.Cell;
import games.yomi.tictactoe.Mark;

/** The verdict on one move. Both values are the mover's, and {@code best} is the move itself when it is graded best. */
public record MoveReview(Mark mark, Cell cell, Value before, Value after, Cell best, Grade grade) {}
