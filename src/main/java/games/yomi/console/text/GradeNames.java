package games.yomi.console.text;

import games.yomi.game.Grade;

/** Grades in words and colour. */
public final class GradeNames {
    private GradeNames() {}

    public static String styled(Grade grade, Messages messages) {
        Style style = switch (grade) {
            case BEST, GOOD -> Style.GOOD;
            case INACCURACY -> Style.CONTRAST;
            case MISTAKE, BLUNDER -> Style.BAD;
            case UNKNOWN -> Style.FAINT;
        };
        return style.on(messages.name("grade", grade));
    }
}
