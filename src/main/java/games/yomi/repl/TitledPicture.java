package games.yomi.repl;

import games.yomi.game.Lists;
import games.yomi.screen.Columns;
import games.yomi.screen.Picture;
import games.yomi.screen.Tile;
import games.yomi.screen.Window;
import java.util.List;
import java.util.Optional;

/** A picture under a title line, which also names the main commands. Plain screens show the picture alone. */
record TitledPicture(String title, List<String> commands, Picture picture) implements Picture {
    private static final int WIDEST = 79;

    @Override
    public List<String> lines() {
        return picture.lines();
    }

    @Override
    public List<String> draw(Window room) {
        List<String> head = head(room);
        List<String> lines = Lists.concat(head, picture.draw(room.withoutRows(head.size())));
        return lines.size() < room.rows() && !commands.isEmpty() ? Lists.append(lines, "") : lines;
    }

    @Override
    public Picture still() {
        return new TitledPicture(title, List.of(), picture.still());
    }

    @Override
    public Picture replacing(Picture previous) {
        return previous instanceof TitledPicture old ? with(picture.replacing(old.picture)) : this;
    }

    @Override
    public Optional<Picture> moved(int right, int down) {
        return picture.moved(right, down).map(this::with);
    }

    @Override
    public Optional<String> picked() {
        return picture.picked();
    }

    @Override
    public Optional<String> clicked(Window room, int column, int row) {
        int rows = head(room).size();
        return picture.clicked(room.withoutRows(rows), column, row - rows);
    }

    private Picture with(Picture inner) {
        return new TitledPicture(title, commands, inner);
    }

    /** The title gives way to a picture that needs every row, and the commands give way to the title. */
    private List<String> head(Window room) {
        if (room.isRoomy()) {
            return List.of(line(room), "");
        }
        return picture.draw(room.withoutRows(1)).size() < room.rows() ? List.of(line(room)) : List.of();
    }

    private String line(Window room) {
        int width = Math.min(WIDEST, room.columns() - 1);
        String left = Columns.cut(" " + title, width);
        String right = "";
        for (String command : commands) {
            if (Columns.width(left + right + command) + 3 > width) {
                break;
            }
            right += command + "  ";
        }
        return Tile.TITLE.on(Columns.left(left, width - Columns.width(right))) + Tile.TITLE_HELP.on(right);
    }
}
