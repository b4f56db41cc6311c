package games.yomi.screen.terminal;

import games.yomi.screen.Picture;
import games.yomi.screen.Window;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** A picture of numbered rows, with a cursor that goes anywhere. */
record Grid(int height, int x, int y) implements Picture {
    Grid(int height) {
        this(height, 0, 0);
    }

    @Override
    public List<String> lines() {
        return IntStream.range(0, height).mapToObj(row -> "row " + row).toList();
    }

    @Override
    public Picture replacing(Picture previous) {
        return previous instanceof Grid grid ? new Grid(height, grid.x, grid.y) : this;
    }

    @Override
    public Optional<Picture> moved(int right, int down) {
        return Optional.of(new Grid(height, x + right, y + down));
    }

    @Override
    public Optional<String> picked() {
        return Optional.of(x + "," + y);
    }

    @Override
    public Optional<String> clicked(Window room, int column, int row) {
        return Optional.of(column + "," + row);
    }
}
