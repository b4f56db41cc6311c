package games.yomi.json;

import games.yomi.game.Names;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** An immutable JSON object that keeps its fields in order. */
public record JsonObject(Map<String, Object> fields) {
    public static final JsonObject EMPTY = new JsonObject(Map.of());

    public static JsonObject of(String name, Object value) {
        return EMPTY.with(name, value);
    }

    /**
     * This object with one more field. Numbers, booleans, lists and objects are written as such, an enum constant by
     * its {@link Names name}, and anything else as its text.
     */
    public JsonObject with(String name, Object value) {
        return with(new JsonObject(Map.of(name, value)));
    }

    /** This object with the field if there is a value for it. */
    public JsonObject withOptional(String name, Optional<?> value) {
        return value.isPresent() ? with(name, value.get()) : this;
    }

    public JsonObject with(JsonObject more) {
        Map<String, Object> all = new LinkedHashMap<>(fields);
        all.putAll(more.fields);
        return new JsonObject(Collections.unmodifiableMap(all));
    }

    public String string(String name) {
        return cast(name, fields.get(name), String.class);
    }

    public int integer(String name) {
        return cast(name, fields.get(name), Integer.class);
    }

    public boolean bool(String name) {
        return cast(name, fields.get(name), Boolean.class);
    }

    public JsonObject object(String name) {
        return cast(name, fields.get(name), JsonObject.class);
    }

    public <E extends Enum<E>> E constant(String name, Class<E> type) {
        return Names.find(type, string(name)).orElseThrow(() -> new MalformedJsonException(name));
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
            throw new MalformedJsonException(name);
        }
        return type.cast(value);
    }
}
