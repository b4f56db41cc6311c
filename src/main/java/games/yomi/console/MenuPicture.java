package games.yomi.console;

import games.yomi.console.screen.Picture;
import games.yomi.console.text.Messages;
import games.yomi.console.text.Style;
import games.yomi.console.text.Table;
import games.yomi.game.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A menu with one choice selected. */
record MenuPicture(Menu menu, int selected, Messages messages, boolean canGoBack) implements Picture {
    @Override
    public List<String> lines() {
        return lines(-1);
    }

    @Override
    public List<String> liveLines(int rows) {
        List<String> lines = lines(selected);
        return lines.size() < rows ? Lists.append(lines, messages.faint("menu.keys")) : lines;
    }

    @Override
    public Optional<Picture> moved(int right, int down) {
        return Optional.of(new MenuPicture(
                menu, Math.floorMod(selected + down, menu.choices().size()), messages, canGoBack));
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
        Table table = new Table(Table.Align.LEFT, Table.Align.LEFT);
        for (int i = 0; i < menu.choices().size(); i++) {
            Menu.Choice choice = menu.choices().get(i);
            String name = (i + 1) + " " + choice.name();
            table.add(i == marked ? Style.ACCENT.on("> " + name) : "  " + name, Style.FAINT.on(choice.remark()));
        }
        List<String> lines = new ArrayList<>(List.of(Style.STRONG.on(menu.title())));
        lines.addAll(table.lines());
        if (canGoBack) {
            lines.add("  0 " + messages.text("menu.back"));
        }
        return lines;
    }
}
