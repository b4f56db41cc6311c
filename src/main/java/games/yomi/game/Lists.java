package games.yomi.game;

import java.util.ArrayList;
import java.util.List;

/** Growing and shrinking immutable lists. */
public final class Lists {
    private Lists() {}

    public static <T> List<T> append(List<T> list, T element) {
        List<T> longer = new ArrayList<>(list);
        longer.add(element);
        return List.copyOf(longer);
    }

    public static <T> List<T> dropLast(List<T> list, int count) {
        return List.copyOf(list.subList(0, list.size() - count));
    }

    public static <T> T last(List<T> list) {
        return list.get(list.size() - 1);
    }
}
