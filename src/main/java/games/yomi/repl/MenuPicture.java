package games.yomi.repl;

import static games.yomi.screen.TextTable.Align.LEFT;

import games.yomi.game.Lists;
import games.yomi.screen.Columns;
import games.yomi.screen.Messages;
import games.yomi.screen.Picture;
import games.yomi.screen.Style;
import games.yomi.screen.TextTable;
import games.yomi.screen.Tile;
import games.yomi.screen.Window;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** A menu with one item selected. A long one scrolls. */
record MenuPicture(Menu<?> menu, int selected, Messages messages, boolean canGoBack) implements Picture {
    private static final int LEAST_BESIDE_NAMES = 15;
    private static final String LOGO = "YOMI";
    private static final List<Tile> LOGO_TILES =
            List.of(new Tile(25, 231), Tile.WIN, new Tile(214, 16), new Tile(160, 231));

    @Override
    public List<String> lines() {
        TextTable table = new TextTable(LEFT, LEFT);
        for (int i = 0; i < menu.items().size(); i++) {
            table.add("  " + name(i), remark(i));
        }
        List<String> lines = Lists.concat(List.of(Style.STRONG.on(menu.title())), table.lines());
        return canGoBack ? Lists.append(lines, "  0 " + messages.text("menu.back")) : lines;
    }

    @Override
    public List<String> draw(Window room) {
        return new TitledPicture(
                        menu.title(),
                        List.of(messages.text(canGoBack ? "menu.keys.back" : "menu.keys")),
                        new Picture() {
                            @Override
                            public List<String> lines() {
                                return MenuPicture.this.lines();
                            }

                            @Override
                            public List<String> draw(Window inner) {
                                return rows(inner);
                            }
                        })
                .draw(room);
    }

    @Override
    public Picture replacing(Picture previous) {
        return previous instanceof MenuPicture old && old.menu.title().equals(menu.title())
                ? select(old.selected)
                : this;
    }

    @Override
    public Optional<Picture> moved(int right, int down) {
        return Optional.of(select(selected + down));
    }

    @Override
    public Optional<String> picked() {
        return Optional.of(String.valueOf(selected + 1));
    }

    @Override
    public Optional<String> escaped() {
        return Optional.of("back");
    }

    private Picture select(int index) {
        return new MenuPicture(menu, Math.floorMod(index, menu.items().size()), messages, canGoBack);
    }

    private List<String> rows(Window room) {
        // Where the names leave too little room beside them, the selected item's remark has a row of its own.
        if (nameWidth(shown(room.rows())) + LEAST_BESIDE_NAMES > room.columns() && room.rows() > 1) {
            return Lists.append(
                    rows(room.rows() - 1, room, item -> ""), Columns.cut("  " + remark(selected), room.columns() - 1));
        }
        List<String> rows = rows(room.rows(), room, item -> " " + remark(item));
        List<String> logo = canGoBack ? List.of() : logo();
        return logo.size() + rows.size() < room.rows() ? Lists.concat(logo, rows) : rows;
    }

    private List<String> rows(int most, Window room, IntFunction<String> remarks) {
        List<Integer> shown = shown(most);
        // One long name must not have the others cut for their padding.
        int nameWidth = Math.min(nameWidth(shown), room.columns() - 4);
        List<String> rows = new ArrayList<>();
        for (int i : shown) {
            String name = Columns.left(name(i), nameWidth) + " ";
            String item = i == selected ? Tile.CURSOR.on("> " + name) : "  " + name;
            rows.add(Columns.cut(item + remarks.apply(i), room.columns() - 1));
        }
        return rows;
    }

    /** The items around the selected one. */
    private List<Integer> shown(int most) {
        int count = Math.max(1, Math.min(menu.items().size(), most));
        int first = Math.max(0, Math.min(menu.items().size() - count, selected - count / 2));
        return IntStream.range(first, first + count).boxed().toList();
    }

    private int nameWidth(List<Integer> items) {
        return Columns.width(items.stream().map(this::name).toList());
    }

    private String remark(int index) {
        return Style.FAINT.on(menu.items().get(index).remark());
    }

    private List<String> logo() {
        List<String> lines = new ArrayList<>();
        for (int row = 0; row < 3; row++) {
            StringJoiner line = new StringJoiner(" ", "  ", "");
            for (int i = 0; i < LOGO.length(); i++) {
                Tile tile = LOGO_TILES.get(i);
                line.add(row == 1 ? tile.framed("|", "  " + LOGO.charAt(i) + "  ", "|") : tile.outline("+-----+"));
            }
            lines.add(line.toString());
        }
        return Lists.concat(lines, List.of("  " + messages.faint("menu.motto"), ""));
    }

    private String name(int index) {
        return Columns.right(
                        String.valueOf(index + 1),
                        String.valueOf(menu.items().size()).length()) + " "
                + menu.items().get(index).name();
    }
}
