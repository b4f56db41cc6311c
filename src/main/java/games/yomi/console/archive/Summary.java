package games.yomi.console.archive;

import games.yomi.console.Match;
import games.yomi.console.Standing;
import games.yomi.game.Result;
import games.yomi.game.Versus;
import java.time.Instant;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * What the history and the statistics need of a game. It is small, so that 100,000 fit in memory.
 *
 * @param kind a match with this game's rules and mode, shared by all such games
 */
public record Summary(
        String id,
        Instant played,
        Match<?> kind,
        Optional<Versus> versus,
        Optional<String> occasion,
        Optional<Result> result,
        Standing standing,
        OptionalInt guesses) {}
