package games.yomi.json;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.jr.ob.JSON;
import com.fasterxml.jackson.jr.ob.JacksonJrExtension;
import com.fasterxml.jackson.jr.ob.api.ExtensionContext;
import com.fasterxml.jackson.jr.ob.api.ReaderWriterModifier;
import com.fasterxml.jackson.jr.ob.api.ValueWriter;
import com.fasterxml.jackson.jr.ob.impl.JSONWriter;
import games.yomi.game.Names;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Turns records into JSON text, and text into a {@link JsonObject}. */
public final class Json {
    private static final JSON JACKSON = JSON.builder()
            .enable(JSON.Feature.WRITE_RECORD_FIELDS_IN_DECLARATION_ORDER)
            .register(new EnumNames())
            .build();

    private Json() {}

    /** One object that has the fields of all these records or maps. A null field is left out. */
    public static String line(List<?> parts) {
        return text(JACKSON, parts.size() == 1 ? parts.get(0) : merge(parts));
    }

    public static String indented(Object value) {
        return text(JACKSON.with(JSON.Feature.PRETTY_PRINT_OUTPUT), value);
    }

    /** The fields of all these records or maps, in order. */
    public static Map<String, Object> merge(List<?> parts) {
        Map<String, Object> fields = new LinkedHashMap<>();
        for (Object part : parts) {
            fields.putAll(parse(text(JACKSON, part).getBytes(UTF_8)).fields());
        }
        return fields;
    }

    /** The one object that the bytes hold. */
    public static JsonObject parse(byte[] bytes) {
        try (JsonParser parser = JACKSON.getStreamingFactory().createParser(bytes)) {
            Object value = JACKSON.anyFrom(parser);
            if (parser.nextToken() != null) {
                throw new JsonObject.MalformedException("Text follows the object");
            }
            return JsonObject.of(value);
        } catch (IOException e) {
            throw new JsonObject.MalformedException(String.valueOf(e.getMessage()));
        }
    }

    private static String text(JSON writer, Object value) {
        try {
            return writer.asString(value);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Writes an enum constant as flags spell it. */
    private static final class EnumNames extends JacksonJrExtension implements ValueWriter {
        @Override
        protected void register(ExtensionContext context) {
            context.insertModifier(new ReaderWriterModifier() {
                @Override
                public @Nullable ValueWriter overrideStandardValueWriter(JSONWriter writer, Class<?> type, int id) {
                    return Enum.class.isAssignableFrom(type) ? EnumNames.this : null;
                }
            });
        }

        @Override
        public void writeValue(JSONWriter writer, JsonGenerator generator, Object value) throws IOException {
            generator.writeString(Names.of((Enum<?>) value));
        }

        @Override
        public Class<?> valueType() {
            return Enum.class;
        }
    }
}
