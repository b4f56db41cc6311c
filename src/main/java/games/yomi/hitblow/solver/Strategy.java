package games.yomi.hitblow.solver;

import games.yomi.hitblow.Code;
import games.yomi.hitblow.solver.packed.PackedRules;
import games.yomi.hitblow.solver.packed.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** A complete way of playing: one game for every secret, played to its end even where the tries run out. */
public final class Strategy {
    /**
     * A guess and what follows each score that it can get.
     *
     * @param canWin whether the guess is one of the secrets still possible
     * @param proved whether this guess and all that follow in time are proved best
     */
    record Node(long guess, boolean canWin, boolean proved, List<Node> next) {}

    private final PackedRules rules;
    private final Node root;
    private final List<Integer> secretsByGuesses;
    private final int triesInTime;

    Strategy(Position start, Node root) {
        this.rules = start.rules();
        this.root = root;
        List<Integer> wins = new ArrayList<>();
        countWins(root, 0, wins);
        this.secretsByGuesses = List.copyOf(wins);
        this.triesInTime = start.hasDeadline() ? start.triesLeft() : wins.size();
    }

    public int secrets() {
        return foundWithin(worst());
    }

    /** How many secrets are found within the limit on tries. */
    public int found() {
        return foundWithin(triesInTime);
    }

    /** The number of guesses summed over all secrets. It is counted from the games, and never an estimate. */
    public long total() {
        long total = 0;
        for (int guesses = 1; guesses <= worst(); guesses++) {
            total += (long) guesses * secretsByGuesses.get(guesses - 1);
        }
        return total;
    }

    /** The guesses in the longest game. */
    public int worst() {
        return secretsByGuesses.size();
    }

    /** Whether it is proved that no strategy finds more in time, nor, if this one finds all, in a lower total. */
    public boolean optimal() {
        return root.proved;
    }

    /** How many secrets are found in one guess, in two, and so on. */
    public List<Integer> secretsByGuesses() {
        return secretsByGuesses;
    }

    /** Gives each secret's game: the guesses in order, the last being the secret. */
    public void forEachGame(Consumer<List<Code>> action) {
        play(root, new ArrayList<>(), action);
    }

    private int foundWithin(int tries) {
        int found = 0;
        for (int i = 0; i < Math.min(tries, worst()); i++) {
            found += secretsByGuesses.get(i);
        }
        return found;
    }

    private void play(Node node, List<Code> guesses, Consumer<List<Code>> action) {
        guesses.add(rules.unpack(node.guess));
        if (node.canWin) {
            action.accept(List.copyOf(guesses));
        }
        for (Node next : node.next) {
            play(next, guesses, action);
        }
        guesses.remove(guesses.size() - 1);
    }

    private static void countWins(Node node, int depth, List<Integer> wins) {
        if (depth == wins.size()) {
            wins.add(0);
        }
        if (node.canWin) {
            wins.set(depth, wins.get(depth) + 1);
        }
        for (Node next : node.next) {
            countWins(next, depth + 1, wins);
        }
    }
}
