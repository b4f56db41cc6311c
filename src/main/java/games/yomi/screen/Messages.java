package games.yomi.screen;

import static java.nio.charset.StandardCharsets.UTF_8;

import games.yomi.game.Grade;
import games.yomi.game.Lists;
import games.yomi.game.Names;
import games.yomi.game.RefusedException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.SequenceInputStream;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.text.Format;
import java.text.MessageFormat;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.PropertyResourceBundle;
import java.util.ResourceBundle;
import org.jspecify.annotations.Nullable;

/** Every sentence that Yomi says, in one language. Each is a {@link MessageFormat} pattern. */
public final class Messages {
    private static final int LONGEST_QUOTE = 40;

    private final Language language;
    private final List<Class<?>> owners;
    private final String program;
    private final Map<String, MessageFormat> formats = new HashMap<>();
    private @Nullable ResourceBundle first;
    private @Nullable ResourceBundle rest;

    /**
     * The shared messages, and those in the files beside each owner's class.
     *
     * @param program how to start Yomi, so that a command in a message can be pasted as it stands
     */
    public Messages(Language language, List<Class<?>> owners, String program) {
        this.program = program;
        this.language = language;
        this.owners = owners;
    }

    /** All the files of these names as one bundle. Searching through locales for them would delay the first screen. */
    public ResourceBundle bundle(String... names) {
        List<InputStream> parts = new ArrayList<>();
        for (Class<?> owner : Lists.append(owners, Messages.class)) {
            for (String name : names) {
                InputStream part = owner.getResourceAsStream(name + "_" + Names.of(language) + ".properties");
                if (part != null) {
                    parts.add(part);
                }
            }
        }
        try (InputStream all = new SequenceInputStream(Collections.enumeration(parts))) {
            return new PropertyResourceBundle(new InputStreamReader(all, UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public Messages in(Language other) {
        return new Messages(other, owners, program);
    }

    public boolean has(String key) {
        return bundleOf(key).containsKey(key);
    }

    /** A message that may suggest a command. The program is its last argument, after these. */
    public String command(String key, Object... arguments) {
        return text(key, Lists.append(List.of(arguments), program).toArray());
    }

    public Language language() {
        return language;
    }

    public synchronized String text(String key, Object... arguments) {
        MessageFormat format = formats.get(key);
        if (format == null) {
            format = new MessageFormat(bundleOf(key).getString(key), Locale.ROOT);
            formats.put(key, format);
        }
        // Left to format a whole number, it would load locale data and delay the first screen. A choice needs the
        // number.
        Format[] choices = format.getFormatsByArgumentIndex();
        Object[] values = arguments.clone();
        for (int i = 0; i < Math.min(values.length, choices.length); i++) {
            if (choices[i] == null && values[i] instanceof Integer number) {
                values[i] = Numbers.grouped(number);
            }
        }
        return format.format(values);
    }

    public List<String> lines(String key, Object... arguments) {
        return List.of(text(key, arguments).split("\n"));
    }

    /** The items in a row, such as "best 2, blunder 1". */
    public String list(List<String> items) {
        return join(items, "list", "list");
    }

    /** The items joined by one message, and the last of them by another. */
    public String join(List<String> items, String key, String lastKey) {
        String text = items.isEmpty() ? "" : items.get(0);
        for (int i = 1; i < items.size(); i++) {
            text = text(i < items.size() - 1 ? key : lastKey, text, items.get(i));
        }
        return text;
    }

    /** A message that matters less than those around it, such as a legend. */
    public String faint(String key, Object... arguments) {
        return Style.FAINT.on(text(key, arguments));
    }

    /** The message for an enum constant, such as {@code versus.best}. */
    public String name(String prefix, Enum<?> constant) {
        return text(prefix + "." + Names.of(constant));
    }

    public String grade(Grade grade) {
        return Style.of(grade).on(name("grade", grade));
    }

    public String explain(RefusedException refused) {
        return command(
                "refused." + refused.reason().code(),
                refused.arguments().stream().map(this::quotable).toArray());
    }

    /** Why a file could not be read or written. */
    public String cause(IOException failure) {
        if (failure instanceof AccessDeniedException) {
            return text("io.denied");
        }
        if (failure instanceof NoSuchFileException) {
            return text("io.no-folder");
        }
        if (failure instanceof FileAlreadyExistsException || failure instanceof NotDirectoryException) {
            return text("io.not-a-folder");
        }
        String reason = failure instanceof FileSystemException named ? named.getReason() : failure.getMessage();
        return Escaper.visible(String.valueOf(reason));
    }

    /** Each is read on first use: JSON may need neither, and the first screen needs no refusal and no coaching. */
    private synchronized ResourceBundle bundleOf(String key) {
        if (first == null) {
            first = bundle("messages");
        }
        if (first.containsKey(key)) {
            return first;
        }
        if (rest == null) {
            rest = bundle("refusals", "coaching");
        }
        return rest;
    }

    /** A refusal quotes what users typed, so its arguments are made harmless and kept short. */
    private Object quotable(Object argument) {
        if (argument instanceof IOException failure) {
            return cause(failure);
        }
        if (argument instanceof String typed && typed.codePointCount(0, typed.length()) > LONGEST_QUOTE) {
            return Escaper.visible(typed.substring(0, typed.offsetByCodePoints(0, LONGEST_QUOTE))) + "...";
        }
        if (argument instanceof List<?> items) {
            return Escaper.visible(Lists.joined(items, " "));
        }
        return argument instanceof Number ? argument : Escaper.visible(argument.toString());
    }
}
