package games.yomi.screen;

import static java.nio.charset.StandardCharsets.UTF_8;

import games.yomi.json.Json;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.List;

/** Standard output and standard error, in the form that the user chose. Output waits for {@link #flush}. */
public final class Output {
    public enum Form {
        PLAIN,
        COLOURED,
        JSON
    }

    private final Writer out;
    private final PrintWriter err;
    private final Form form;

    public Output(OutputStream out, OutputStream err, Form form) {
        this.out = new BufferedWriter(new OutputStreamWriter(out, UTF_8));
        this.err = new PrintWriter(err, false, UTF_8);
        this.form = form;
    }

    public Form form() {
        return form;
    }

    public void show(Report report) {
        if (form != Form.JSON) {
            lines(report.lines());
        } else if (!report.json().isEmpty()) {
            write(Json.line(report.json()) + "\n");
        }
    }

    public void lines(List<String> lines) {
        for (String line : lines) {
            write(styled(line) + "\n");
        }
    }

    /** The text with its styles if colour is on, and otherwise without. */
    public String styled(String text) {
        return form == Form.COLOURED ? Tile.solid(text) : Style.strip(text);
    }

    /** Writes text exactly as it is. */
    public void write(String text) {
        try {
            out.write(text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public void flush() {
        try {
            out.flush();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Writes a line to standard error, after whatever came before it on standard output. */
    public synchronized void error(String line) {
        flush();
        status(line + "\n");
    }

    /** Writes to standard error at once, without styles or a line end. */
    public void status(String text) {
        err.print(Style.strip(text));
        err.flush();
    }
}
