package games.yomi.game;

import java.util.List;

/** Why input was not accepted. A view turns it into English or Japanese. */
public record Refusal(Reason reason, List<Object> arguments) {
    public Refusal {
        arguments = List.copyOf(arguments);
    }
}
