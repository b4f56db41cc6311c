package games.yomi.hitblow;

import games.yomi.game.Lists;
import games.yomi.game.Result;
import games.yomi.game.Seats;
import games.yomi.game.Side;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Each side hides a secret, and then they guess in turn.
 *
 * @param secrets those hidden so far, the first side's first
 */
public record DuelGame(Seats seats, List<Code> secrets, Guesses first, Guesses second, boolean gaveUp)
        implements HitBlowGame<DuelGame> {
    public DuelGame {
        secrets = List.copyOf(secrets);
    }

    public static DuelGame start(HitBlowRules rules, Seats seats) {
        return new DuelGame(seats, List.of(), Guesses.none(rules), Guesses.none(rules), false);
    }

    public boolean awaitsSecret() {
        return secrets.size() < Side.values().length;
    }

    public Side toMove() {
        return secrets.size() == 1 || first.count() > second.count() ? Side.SECOND : Side.FIRST;
    }

    public Optional<Code> secretOf(Side side) {
        return side.number() <= secrets.size() ? Optional.of(secrets.get(side.number() - 1)) : Optional.empty();
    }

    public Guesses guessesBy(Side side) {
        return side == Side.FIRST ? first : second;
    }

    @Override
    public Guesses guesses() {
        return guessesBy(toMove());
    }

    @Override
    public Situation situation() {
        return situationAfter(first.count() + second.count());
    }

    @Override
    public List<Turn> turns() {
        List<Turn> turns = new ArrayList<>();
        for (int i = 0; i < first.count() + second.count(); i++) {
            Situation before = situationAfter(i);
            turns.add(new Turn(before, guessesBy(before.side()).clues().get(i / 2)));
        }
        return turns;
    }

    @Override
    public List<Turn> peoplesTurns() {
        return turns().stream().filter(turn -> !seats.isComputer(turn.side())).toList();
    }

    @Override
    public DuelGame play(Move move) {
        if (awaitsSecret()) {
            return new DuelGame(seats, Lists.append(secrets, first.rules().requireSecret(move)), first, second, false);
        }
        Guesses guessed = guesses().play(move, secretOf(toMove().other()).orElseThrow());
        return toMove() == Side.FIRST
                ? new DuelGame(seats, secrets, guessed, second, false)
                : new DuelGame(seats, secrets, first, guessed, false);
    }

    @Override
    public DuelGame giveUp() {
        return new DuelGame(seats, secrets, first, second, true);
    }

    @Override
    public boolean isComputersTurn() {
        return seats.isComputer(toMove());
    }

    @Override
    public Optional<Result> result() {
        if (gaveUp) {
            return Optional.of(seats.resultWhenWonBy(toMove().other()));
        }
        // The second side always gets its last turn, so only a whole round can end the game.
        if (toMove() == Side.SECOND || !(first.isFinished() || second.isFinished())) {
            return Optional.empty();
        }
        if (first.isSolved() == second.isSolved()) {
            return Optional.of(Result.DRAWN);
        }
        return Optional.of(seats.resultWhenWonBy(first.isSolved() ? Side.FIRST : Side.SECOND));
    }

    private Situation situationAfter(int turns) {
        Side side = turns % 2 == 0 ? Side.FIRST : Side.SECOND;
        List<Clue> rival = guessesBy(side.other()).clues().subList(0, (turns + 1) / 2);
        return new Situation(side, guessesBy(side).clues().subList(0, turns / 2), Optional.of(rival));
    }
}
