package games.yomi.game;

import java.util.ArrayList;
import java.util.List;

/** Small operations on immutable lists. */
public final class Lists {
    private Lists() {}

    public static <T> List<T> append(List<T> list, T element) {
        return concat(list, List.of(element));
    }

    public static <T> List<T> dropLast(List<T> list, int count) {
        return List.copyOf(list.subList(0, list.size() - count));
    }

    public static <T> T last(List<T> list) {
        return list.get(list.size() - 1);
    }

    public static <T> List<T> concat(List<? extends T> first, List<? extends T> second) {
        List<T> both = new ArrayList<>(first);
        both.addAll(second);
        return List.copyOf(both);
    }

    /** Each element as text. */
    public static List<String> texts(List<?> list) {
        List<String> texts = new ArrayList<>();
        for (Object element : list) {
            texts.add(element.toString());
        }
        return List.copyOf(texts);
    }

    public static String joined(List<?> list, String separator) {
        return String.join(separator, texts(list));
    }
}
