package games.yomi.bench;

import games.yomi.tictactoe.TicTacToeRules;

/** Reads the rules that a benchmark is given, such as {@code 7x7,5}. */
final class BoardArgument {
    private BoardArgument() {}

    static TicTacToeRules parse(String text) {
        String[] numbers = text.split("[x,]", -1);
        if (numbers.length != 3) {
            throw new IllegalArgumentException("Expected WIDTHxHEIGHT,LINE but got " + text);
        }
        return new TicTacToeRules(
                Integer.parseInt(numbers[0]), Integer.parseInt(numbers[1]), Integer.parseInt(numbers[2]));
    }
}
