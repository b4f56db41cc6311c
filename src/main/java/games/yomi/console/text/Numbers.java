package games.yomi.console.text;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Locale;

/** Numbers as both languages write them. */
public final class Numbers {
    private Numbers() {}

    /** With thousands separated: 5,040. */
    public static String grouped(long number) {
        // A formatter loads the locale data, which small numbers need not wait for.
        return Math.abs(number) < 1000 ? Long.toString(number) : String.format(Locale.ROOT, "%,d", number);
    }

    public static BigDecimal rounded(double number, int places) {
        return BigDecimal.valueOf(number).setScale(places, RoundingMode.HALF_UP);
    }

    /** An average or a difference of averages, as JSON gives it. */
    public static double forJson(double number) {
        return rounded(number, 6).doubleValue();
    }
}
