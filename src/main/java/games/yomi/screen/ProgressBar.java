package games.yomi.screen;

import games.yomi.game.Progress;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** Shows long work on standard error. Quick work shows nothing. */
public final class ProgressBar implements Progress, AutoCloseable {
    private static final long FIRST_DELAY_NANOS = 500_000_000;
    private static final long REDRAW_NANOS = 200_000_000;
    private static final long NEW_LINE_NANOS = 5_000_000_000L;
    private static final int WIDTH = 20;

    private final Output output;
    private final Messages messages;
    private final BooleanSupplier canRedraw;
    private volatile long nextDraw = System.nanoTime() + FIRST_DELAY_NANOS;
    private @Nullable Boolean inPlace;
    private String shown = "";
    private boolean closed;

    /** A log or a screen reader gets an occasional new line instead of one that is redrawn in place. */
    public ProgressBar(Output output, Messages messages, BooleanSupplier canRedraw) {
        this.canRedraw = canRedraw;
        this.output = output;
        this.messages = messages;
    }

    @Override
    public void report(long done, long total) {
        if (System.nanoTime() - nextDraw < 0 || (done == total && total != UNKNOWN_TOTAL)) {
            return;
        }
        nextDraw = System.nanoTime() + (inPlace() ? REDRAW_NANOS : NEW_LINE_NANOS);
        if (total == UNKNOWN_TOTAL) {
            draw(messages.text("progress.positions", done));
        } else {
            draw("[" + Columns.left(Charts.bar((double) done / total, WIDTH), WIDTH) + "] " + 100 * done / total + "%");
        }
    }

    @Override
    public synchronized void close() {
        draw("");
        closed = true;
    }

    /** Asked only once there is something to show, since finding out loads a native library. */
    private synchronized boolean inPlace() {
        if (inPlace == null) {
            inPlace = canRedraw.getAsBoolean();
        }
        return inPlace;
    }

    private synchronized void draw(String line) {
        if (closed || line.equals(shown)) {
            return;
        }
        if (inPlace()) {
            output.status("\r" + Columns.left(line, Columns.width(shown)) + (line.isEmpty() ? "\r" : ""));
        } else if (!line.isEmpty()) {
            output.status(line + "\n");
        }
        shown = line;
    }
}
