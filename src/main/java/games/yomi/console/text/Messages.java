package games.yomi.console.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import games.yomi.game.Names;
import games.yomi.game.Refusal;
import games.yomi.game.RefusedException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.util.List;
import java.util.Objects;
import java.util.PropertyResourceBundle;
import java.util.ResourceBundle;

/** Every sentence that Yomi says, in one language. */
public final class Messages {
    private static final int LONGEST_QUOTE = 40;

    private final Language language;
    private final ResourceBundle bundle;

    public Messages(Language language) {
        this.language = language;
        this.bundle = bundle("messages", language);
    }

    /** Reads one known file, skipping the search through locales that would delay the first screen. */
    public static ResourceBundle bundle(String name, Language language) {
        String file = "/games/yomi/" + name + "_" + Names.of(language) + ".properties";
        try (InputStream in = Objects.requireNonNull(Messages.class.getResourceAsStream(file))) {
            return new PropertyResourceBundle(new InputStreamReader(in, UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public Language language() {
        return language;
    }

    /** A message with {@code {0}}, {@code {1}} and so on filled in. A first argument of 1 picks its singular form. */
    public String text(String key, Object... arguments) {
        boolean singular = arguments.length > 0 && arguments[0].equals(1) && bundle.containsKey(key + ".one");
        String template = bundle.getString(singular ? key + ".one" : key);
        StringBuilder text = new StringBuilder();
        int from = 0;
        for (int open = template.indexOf('{'); open >= 0; open = template.indexOf('{', from)) {
            Object argument = arguments[template.charAt(open + 1) - '0'];
            boolean isCount = argument instanceof Integer || argument instanceof Long;
            text.append(template, from, open);
            text.append(isCount ? Numbers.grouped(((Number) argument).longValue()) : argument);
            from = open + "{0}".length();
        }
        return text.append(template, from, template.length()).toString();
    }

    /** A message that matters less than those around it, such as a legend. */
    public String faint(String key, Object... arguments) {
        return Style.FAINT.on(text(key, arguments));
    }

    /** The message for an enum constant, such as {@code grade.blunder}. */
    public String name(String prefix, Enum<?> constant) {
        return text(prefix + "." + Names.of(constant));
    }

    public String explain(RefusedException refused) {
        Refusal refusal = refused.refusal();
        Object[] arguments = refusal.arguments().stream().map(this::quotable).toArray();
        return text("refused." + refusal.reason().code(), arguments);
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
        return Typed.visible(String.valueOf(reason));
    }

    /** A refusal quotes what users typed, so its arguments are made harmless and kept short. */
    private Object quotable(Object argument) {
        if (argument instanceof IOException failure) {
            return cause(failure);
        }
        if (argument instanceof String typed && typed.codePointCount(0, typed.length()) > LONGEST_QUOTE) {
            return Typed.visible(typed.substring(0, typed.offsetByCodePoints(0, LONGEST_QUOTE))) + "...";
        }
        if (argument instanceof List<?> items) {
            return Typed.visible(items.stream().map(String::valueOf).collect(joining(" ")));
        }
        return argument instanceof Number ? argument : Typed.visible(argument.toString());
    }
}
