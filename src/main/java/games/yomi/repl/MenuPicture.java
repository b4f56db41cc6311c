package games.yomi.repl;

import static games.yomi.screen.TextTable.Align.LEFT;

import games.yomi.game.Lists;
import games.yomi.screen.Messages;
import games.yomi.screen.Picture;
import games.yomi.screen.Style;
import games.yomi.screen.TextTable;
import games.yomi.screen.Window;
import java.util.List;
import java.util.Optional;

/** A menu with one item selected. */
record MenuPicture(Menu<?> menu, int selected, Messages messages, boolean canGoBack) implements Picture {
    @Override
    public List<String> lines() {
        return lines(-1);
    }

    @Override
    public List<String> draw(Window room) {
        List<String> lines = lines(selected);
        return lines.size() < room.rows() ? Lists.append(lines, messages.faint("menu.keys")) : lines;
    }

    @Override
    public Optional<Picture> moved(int right, int down) {
        return Optional.of(new MenuPicture(
                menu, Math.floorMod(selected + down, menu.items().size()), messages, canGoBack));
    }

    @Override
    public Optional<String> picked() {
        return Optional.of(String.valueOf(selected + 1));
    }

    @Override
    public Optional<String> escaped() {
        return Optional.of("back");
    }

    private List<String> lines(int marked) {
        TextTable table = new TextTable(LEFT, LEFT);
        for (int i = 0; i < menu.items().size(); i++) {
            Menu.Item<?> item = menu.items().get(i);
            String name = (i + 1) + " " + item.name();
            table.add(i == marked ? Style.ACCENT.on("> " + name) : "  " + name, Style.FAINT.on(item.remark()));
        }
        List<String> lines = Lists.concat(List.of(Style.STRONG.on(menu.title())), table.lines());
        return canGoBack ? Lists.append(lines, "  0 " + messages.text("menu.back")) : lines;
    }
}
