package games.yomi.game;

import java.util.Optional;

/**
 * Who plays which side.
 *
 * @param person the side of the person, or of the first person where two play
 */
public record Seats(Side person, Versus versus) {
    public boolean hasComputer() {
        return versus != Versus.HUMAN;
    }

    public boolean isComputer(Side side) {
        return hasComputer() && side != person;
    }

    public Result resultWhenWonBy(Side winner) {
        return winner == person ? Result.WON : Result.LOST;
    }

    /** The winning side of a game with this result; empty for a draw. */
    public Optional<Side> winner(Result result) {
        return result == Result.DRAWN ? Optional.empty() : Optional.of(result == Result.WON ? person : person.other());
    }

    public Seats swapped() {
        return new Seats(person.other(), versus);
    }
}
