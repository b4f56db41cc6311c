package games.yomi.screen;

import java.math.BigDecimal;
import java.math.RoundingMode;

/** Numbers as both languages write them. */
public final class Numbers {
    private Numbers() {}

    /** With thousands separated: 5,040. */
    public static String grouped(long number) {
        // A formatter would first load the locale data, which takes longer than most answers.
        StringBuilder text = new StringBuilder(Long.toString(number));
        for (int at = text.length() - 3; at > (number < 0 ? 1 : 0); at -= 3) {
            text.insert(at, ',');
        }
        return text.toString();
    }

    public static String fixed(double number, int places) {
        return rounded(number, places).toPlainString();
    }

    /** To two places, with a plus sign if it is above zero. */
    public static String signed(double number) {
        return (rounded(number, 2).signum() > 0 ? "+" : "") + fixed(number, 2);
    }

    /** What stands before a figure that is not exact. */
    public static String estimateMark(boolean exact) {
        return exact ? "" : "~";
    }

    /** An average or a difference of averages, as JSON gives it. */
    public static double forJson(double number) {
        return rounded(number, 6).doubleValue();
    }

    private static BigDecimal rounded(double number, int places) {
        return BigDecimal.valueOf(number).setScale(places, RoundingMode.HALF_UP);
    }
}
