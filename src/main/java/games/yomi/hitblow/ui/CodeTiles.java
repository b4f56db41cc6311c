package games.yomi.hitblow.ui;

import games.yomi.hitblow.Alphabet;
import games.yomi.hitblow.Code;
import games.yomi.hitblow.Notes;
import games.yomi.hitblow.Score;
import games.yomi.screen.Style;
import games.yomi.screen.Tile;
import java.util.Collections;
import java.util.Map;
import java.util.StringJoiner;

/**
 * Draws symbols as tiles and scores as pegs.
 *
 * @param shaded whether to use a second shade, which parts a row from those that touch it
 */
record CodeTiles(Alphabet alphabet, Notes notes, boolean shaded) {
    CodeTiles(Alphabet alphabet, Notes notes) {
        this(alphabet, notes, false);
    }

    /** How much room a row takes, from the most to the least. */
    enum Size {
        LARGE,
        MEDIUM,
        SMALL,
        TINY
    }

    static final Tile YES = new Tile(28, 231);
    static final Tile ELSEWHERE = new Tile(214, 16);
    static final Tile NO = new Tile(240, 249);

    private static final Tile EMPTY = new Tile(110, 16);
    private static final Tile SHADED = new Tile(32, 231);
    private static final Tile UNMARKED = new Tile(25, 231);
    // Letters that name a colour. K is black, as printers have it.
    private static final Map<Character, Tile> COLOURS = Map.of(
            'R', new Tile(160, 231),
            'G', new Tile(28, 231),
            'B', new Tile(26, 231),
            'Y', new Tile(220, 16),
            'P', new Tile(91, 231),
            'W', new Tile(253, 16),
            'O', new Tile(208, 16),
            'C', new Tile(44, 16),
            'M', new Tile(163, 231),
            'K', new Tile(236, 231));

    /** The code, with each symbol tinted by the notes. */
    String code(Code code, Size size) {
        StringJoiner tiles = new StringJoiner(gap(size));
        for (int place = 0; place < code.length(); place++) {
            tiles.add(symbol(code.digitAt(place), place + 1, size));
        }
        return tiles.toString();
    }

    /** Room for the next guess, or for a later one. */
    static String blanks(int digits, Size size, boolean next) {
        String margin = size == Size.TINY ? "" : " ";
        String blank = next ? EMPTY.outline(margin + "_" + margin) : Style.FAINT.on(margin + "." + margin);
        return String.join(gap(size), Collections.nCopies(digits, blank));
    }

    /** One peg for each place, hits first, so that they say nothing of places. */
    static String pegs(Score score, int digits, Size size) {
        StringJoiner pegs = new StringJoiner(size == Size.LARGE ? " " : "");
        for (int peg = 0; peg < digits; peg++) {
            boolean hit = peg < score.hits();
            Tile tile = hit ? YES : ELSEWHERE;
            String letter = hit ? "H" : "B";
            if (peg >= score.hits() + score.blows()) {
                pegs.add(Style.FAINT.on("."));
            } else {
                pegs.add(tile.on(letter));
            }
        }
        return pegs.toString();
    }

    /** One symbol as it stands at a place, or {@link Notes#ANYWHERE}. */
    String symbol(int digit, int place, Size size) {
        String symbol = String.valueOf(alphabet.symbol(digit));
        Notes.Sign anywhere = notes.at(digit, Notes.ANYWHERE);
        boolean placed = place != Notes.ANYWHERE && notes.at(digit, place) == Notes.Sign.YES;
        boolean in = anywhere == Notes.Sign.YES;
        Tile own = COLOURS.get(symbol.charAt(0));
        Tile tint = placed ? YES : in ? ELSEWHERE : shaded ? SHADED : UNMARKED;
        Tile tile = anywhere == Notes.Sign.NO ? NO : own != null ? own : tint;
        if (size == Size.TINY) {
            return tile.on(symbol);
        }
        String frame = anywhere == Notes.Sign.NO ? "--" : placed ? "<>" : in ? "()" : "[]";
        // A colour's tile keeps its colour, so its frame has to show the mark.
        return own != null && in
                ? tile.on(frame.charAt(0) + symbol + frame.charAt(1))
                : tile.framed(frame.substring(0, 1), symbol, frame.substring(1));
    }

    private static String gap(Size size) {
        return size == Size.LARGE || size == Size.MEDIUM ? " " : "";
    }
}
