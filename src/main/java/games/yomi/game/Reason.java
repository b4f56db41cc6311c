package games.yomi.game;

import java.util.List;

/** Why something is refused. Each game lists its own reasons in an enum. */
public interface Reason {
    String name();

    /** The stable code that scripts see, such as {@code wrong-length}. */
    default String code() {
        return Names.of(name());
    }

    /** Whether the request was sound, and this machine cannot meet it just now. */
    default boolean isFailure() {
        return false;
    }

    /** An exception to throw, with the arguments that this reason's message needs. */
    default RefusedException refuse(Object... arguments) {
        return new RefusedException(this, List.of(arguments));
    }
}
