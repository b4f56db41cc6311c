package games.yomi.json;

import games.yomi.game.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An object that has been read. Binding it to a record would take a missing number as 0 and 4.5 as 4. */
public record JsonObject(Map<String, Object> fields) {
    /** Text is not JSON, or an object lacks a field of the expected type. */
    public static final class MalformedException extends RuntimeException {
        MalformedException(String message) {
            super(message);
        }
    }

    @SuppressWarnings("unchecked") // The keys of a JSON object are strings.
    static JsonObject of(@Nullable Object value) {
        return new JsonObject(cast("object", value, Map.class));
    }

    public boolean has(String name) {
        return fields.get(name) != null;
    }

    public String string(String name) {
        return cast(name, fields.get(name), String.class);
    }

    public int integer(String name) {
        return cast(name, fields.get(name), Integer.class);
    }

    public double number(String name) {
        return cast(name, fields.get(name), Number.class).doubleValue();
    }

    public boolean bool(String name) {
        return cast(name, fields.get(name), Boolean.class);
    }

    public JsonObject object(String name) {
        return of(fields.get(name));
    }

    public <E extends Enum<E>> E constant(String name, Class<E> type) {
        return Names.find(type, string(name)).orElseThrow(() -> new MalformedException(name));
    }

    public List<String> strings(String name) {
        List<String> strings = new ArrayList<>();
        for (Object element : cast(name, fields.get(name), List.class)) {
            strings.add(cast(name, element, String.class));
        }
        return strings;
    }

    private static <T> T cast(String name, @Nullable Object value, Class<T> type) {
        if (!type.isInstance(value)) {
            throw new MalformedException(name);
        }
        return type.cast(value);
    }
}
