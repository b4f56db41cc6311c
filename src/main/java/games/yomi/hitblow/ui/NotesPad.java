package games.yomi.hitblow.ui;

import games.yomi.hitblow.HitBlowRules;
import games.yomi.hitblow.Note;
import games.yomi.hitblow.Notes;
import games.yomi.screen.Columns;
import games.yomi.screen.Messages;
import games.yomi.screen.Style;
import games.yomi.screen.Tile;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The player's notes as a grid: a column for each symbol, a row for in or out, and a row for each place. */
record NotesPad(HitBlowRules rules, Notes notes, Optional<Notes.Spot> cursor, Messages messages) {
    private static final int LABEL_WIDTH = 4;
    private static final Tile PAPER = new Tile(254, 245);
    private static final Tile STRIPE = new Tile(252, 244);

    /** Left and right bring up the cursor. Until then, up and down are left to recall earlier lines. */
    Optional<NotesPad> moved(int right, int down) {
        if (cursor.isEmpty() && right == 0) {
            return Optional.empty();
        }
        int column = cursor.map(at -> at.digit() - rules.lowestDigit() + right).orElse(right > 0 ? 0 : -1);
        int place = cursor.map(at -> at.place() + down).orElse(Notes.ANYWHERE);
        return Optional.of(withCursor(Optional.of(new Notes.Spot(
                rules.lowestDigit() + Math.floorMod(column, rules.symbols()),
                Math.floorMod(place, rules.digits() + 1)))));
    }

    NotesPad withCursor(Optional<Notes.Spot> spot) {
        return new NotesPad(rules, notes, spot, messages);
    }

    /** The note that changes the mark under the cursor: from blank to no, to yes, and back. */
    Optional<String> picked() {
        return cursor.map(at -> {
            Notes.Sign next = switch (notes.at(at.digit(), at.place())) {
                case BLANK -> Notes.Sign.NO;
                case NO -> Notes.Sign.YES;
                case YES -> Notes.Sign.BLANK;
            };
            return new Note(rules.alphabet(), List.of(at.digit()), at.place(), next).toString();
        });
    }

    /** Without its rows for places, the pad takes two lines. */
    List<String> draw(boolean withPlaces) {
        CodeTiles tiles = new CodeTiles(rules.alphabet(), notes);
        StringBuilder symbols = new StringBuilder(" ".repeat(LABEL_WIDTH));
        for (int digit = rules.lowestDigit(); digit <= rules.highestDigit(); digit++) {
            symbols.append(tiles.symbol(digit, Notes.ANYWHERE, CodeTiles.Size.SMALL));
        }
        List<String> lines = new ArrayList<>(List.of(symbols.toString()));
        for (int place = Notes.ANYWHERE; place <= (withPlaces ? rules.digits() : Notes.ANYWHERE); place++) {
            StringBuilder row = new StringBuilder(Style.FAINT.on(
                    Columns.left(messages.text("notes.row", place, String.valueOf(place)), LABEL_WIDTH)));
            for (int digit = rules.lowestDigit(); digit <= rules.highestDigit(); digit++) {
                row.append(cell(digit, place));
            }
            lines.add(row.toString());
        }
        return lines;
    }

    /** What the rows for places would show, as a line if there is any. */
    List<String> placesInWords(int columns) {
        List<String> placed = notes.written(rules.alphabet()).stream()
                .filter(note -> note.place() != Notes.ANYWHERE)
                .map(Note::text)
                .toList();
        return placed.isEmpty() ? List.of() : List.of(Columns.cut(String.join(", ", placed), columns));
    }

    /** The pad's name, and how to write in it. */
    String caption() {
        return messages.faint(cursor.isPresent() ? "notes.keys" : "notes.title");
    }

    private String cell(int digit, int place) {
        Notes.Sign mark = notes.at(digit, place);
        String sign = switch (mark) {
            case BLANK -> ".";
            case NO -> "x";
            case YES -> "o";
        };
        if (cursor.isPresent() && cursor.get().equals(new Notes.Spot(digit, place))) {
            return Tile.CURSOR.on("[" + sign + "]");
        }
        Tile paper = digit % 2 == 0 ? PAPER : STRIPE;
        Tile tile = switch (mark) {
            case BLANK -> paper;
            case NO -> new Tile(paper.paper(), 160);
            case YES -> place == Notes.ANYWHERE ? CodeTiles.ELSEWHERE : CodeTiles.YES;
        };
        return tile.on(" " + sign + " ");
    }
}
