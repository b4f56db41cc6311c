package games.yomi.history;

import games.yomi.game.Lists;
import games.yomi.game.Result;
import games.yomi.screen.Messages;
import games.yomi.screen.Style;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** What a game that has just been won adds to the player's records. */
public final class Achievements {
    private Achievements() {}

    /** The lines to tell, given the games before it, newest first. */
    public static List<String> of(Summary game, List<Summary> earlier, Messages messages) {
        Statistics before = Statistics.byVariant(earlier).getOrDefault(game.variant(), new Statistics(List.of()));
        Statistics after = new Statistics(Lists.append(before.games(), game));
        List<String> lines = new ArrayList<>();
        if (before.fewestGuesses().isPresent() && !after.fewestGuesses().equals(before.fewestGuesses())) {
            lines.add(Style.GOOD.on(
                    messages.text("record.fewest", before.fewestGuesses().get())));
        }
        int streak = after.streak().current();
        if (game.isUnaidedWin() && streak > 1) {
            lines.add(
                    streak > before.streak().best()
                            ? Style.GOOD.on(messages.text("record.streak", streak))
                            : messages.text("record.in-a-row", streak));
        }
        game.card()
                .day()
                .filter(day -> game.isCounted() && game.result().equals(Optional.of(Result.WON)))
                .flatMap(after::calendar)
                .ifPresent(
                        calendar -> lines.add(messages.text("stats.daily", calendar.streak(), calendar.bestStreak())));
        return lines;
    }
}
