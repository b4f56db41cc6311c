package games.yomi.console.hitblow;

import static java.util.stream.Collectors.joining;

import games.yomi.console.screen.Report;
import games.yomi.console.text.Charts;
import games.yomi.console.text.Messages;
import games.yomi.console.text.Numbers;
import games.yomi.console.text.Style;
import games.yomi.hitblow.Code;
import games.yomi.hitblow.solver.Strategy;
import games.yomi.json.JsonObject;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;

/** A whole strategy, summed up or written out. */
public record StrategyReport(Strategy strategy) {
    public Report summary(Messages messages) {
        List<Integer> counts = strategy.secretsByGuesses();
        JsonObject json = JsonObject.of("secrets", strategy.secrets())
                .with("total", strategy.total())
                .with("worst", strategy.worst())
                .with("optimal", strategy.optimal())
                .with("counts", counts);
        SortedMap<Integer, Integer> histogram = new TreeMap<>();
        for (int i = 0; i < counts.size(); i++) {
            histogram.put(i + 1, counts.get(i));
        }
        double average = (double) strategy.total() / strategy.secrets();
        List<String> lines = new ArrayList<>(List.of(
                Style.STRONG.on(messages.text("strategy.total", strategy.total(), strategy.secrets())),
                messages.text("strategy.average", Numbers.rounded(average, 4), strategy.worst()),
                messages.text(strategy.optimal() ? "strategy.optimal" : "strategy.unproved"),
                messages.faint("strategy.chart")));
        lines.addAll(Charts.histogram(histogram));
        return new Report(json, lines);
    }

    /** One line for each secret: the guesses in order, the last being the secret. */
    public void writeTo(Path file) throws IOException {
        try (Writer out = Files.newBufferedWriter(file)) {
            strategy.forEachGame(guesses -> {
                try {
                    out.write(guesses.stream().map(Code::digits).collect(joining(" ", "", "\n")));
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                }
            });
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
    }
}
