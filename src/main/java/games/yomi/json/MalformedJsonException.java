package games.yomi.json;

import java.io.IOException;

/** Text is not JSON, or an object lacks a field of the expected type. */
public final class MalformedJsonException extends RuntimeException {
    MalformedJsonException(String message) {
        super(message);
    }

    MalformedJsonException(IOException cause) {
        super(cause);
    }
}
