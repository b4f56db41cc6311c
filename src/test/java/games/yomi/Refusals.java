package games.yomi;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import games.yomi.game.Reason;
import games.yomi.game.RefusedException;

/** Asserts on refusals. */
public final class Refusals {
    private Refusals() {}

    public static void assertRefused(Reason reason, Runnable action) {
        assertThatThrownBy(action::run)
                .isInstanceOfSatisfying(
                        RefusedException.class, e -> assertThat(e.reason()).isEqualTo(reason));
    }
}
