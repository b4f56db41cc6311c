package games.yomi.bench;

import games.yomi.screen.Columns;
import games.yomi.screen.Window;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStyle;
import org.jline.utils.Colors;

/** Paints a terminal's screen, given as text with colour codes, as a terminal with one theme would. */
record ScreenPainter(Color paper, Color ink, List<Color> palette) {
    static final ScreenPainter DARK =
            of(0x1b1d23, 0xd8dee9, 0x000000, 0xf07178, 0x7fd962, 0xe5c07b, 0x61afef, 0xd2a6ff, 0x56c8d8, 0xffffff);
    static final ScreenPainter LIGHT =
            of(0xffffff, 0x24292f, 0x000000, 0xcf222e, 0x116329, 0x9a6700, 0x0969da, 0x8250df, 0x1b7c83, 0xbbbbbb);

    private static final int CELL_WIDTH = 9;
    private static final int CELL_HEIGHT = 19;
    private static final int BASELINE = 14;
    private static final int MARGIN = 12;
    private static final List<Font> FONTS = Stream.of("DejaVu Sans Mono", "Noto Sans Mono CJK JP", Font.MONOSPACED)
            .map(name -> new Font(name, Font.PLAIN, 15))
            .toList();

    /** The pictures in rows of so many. */
    static BufferedImage sheet(List<BufferedImage> pictures, int across) {
        int width = pictures.get(0).getWidth() + MARGIN;
        int height = pictures.get(0).getHeight() + MARGIN;
        BufferedImage sheet = new BufferedImage(
                Math.min(across, pictures.size()) * width - MARGIN,
                (pictures.size() + across - 1) / across * height - MARGIN,
                BufferedImage.TYPE_INT_ARGB);
        for (int i = 0; i < pictures.size(); i++) {
            sheet.getGraphics().drawImage(pictures.get(i), i % across * width, i / across * height, null);
        }
        return sheet;
    }

    BufferedImage paint(String screen, Window window) {
        BufferedImage image = new BufferedImage(
                window.columns() * CELL_WIDTH + 2 * MARGIN,
                window.rows() * CELL_HEIGHT + 2 * MARGIN,
                BufferedImage.TYPE_INT_RGB);
        Graphics2D canvas = image.createGraphics();
        canvas.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        canvas.setColor(paper);
        canvas.fillRect(0, 0, image.getWidth(), image.getHeight());
        int y = MARGIN;
        for (AttributedString line : AttributedString.fromAnsi(screen).columnSplitLength(Integer.MAX_VALUE)) {
            int x = MARGIN;
            for (int i = 0; i < line.length(); i = Character.offsetByCodePoints(line, i, 1)) {
                String character = Character.toString(line.codePointAt(i));
                int width = Columns.width(character) * CELL_WIDTH;
                paint(canvas, character, line.styleAt(i), x, y, width);
                x += width;
            }
            y += CELL_HEIGHT;
        }
        return image;
    }

    private void paint(Graphics2D canvas, String character, AttributedStyle style, int x, int y, int width) {
        boolean inverse = style.equals(style.inverse());
        Color back = colour(style, style::background, paper);
        Color front = colour(style, style::foreground, ink);
        canvas.setColor(inverse ? front : back);
        canvas.fillRect(x, y, width, CELL_HEIGHT);
        Color text = inverse ? back : front;
        canvas.setColor(
                style.equals(style.faint()) ? new Color(text.getRed(), text.getGreen(), text.getBlue(), 150) : text);
        Font font = FONTS.stream()
                .filter(each -> each.canDisplayUpTo(character) < 0)
                .findFirst()
                .orElse(FONTS.get(0));
        canvas.setFont(style.equals(style.bold()) ? font.deriveFont(Font.BOLD) : font);
        canvas.drawString(character, x + (width - canvas.getFontMetrics().stringWidth(character)) / 2, y + BASELINE);
    }

    /** A style does not tell its colours, so this finds the one that setting again would not change. */
    private Color colour(AttributedStyle style, IntFunction<AttributedStyle> with, Color usual) {
        for (int index = 0; index < 256; index++) {
            if (with.apply(index).equals(style)) {
                return index < palette.size() ? palette.get(index) : new Color(Colors.rgbColor(index));
            }
        }
        return usual;
    }

    private static ScreenPainter of(int paper, int ink, int... palette) {
        return new ScreenPainter(
                new Color(paper),
                new Color(ink),
                IntStream.of(palette).mapToObj(Color::new).toList());
    }
}
