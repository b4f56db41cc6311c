package games.yomi.hitblow.coach.deduction;

import games.yomi.hitblow.HitBlowRules;
import java.util.ArrayList;
import java.util.List;

/**
 * A statement about the secret: that a digit is at a place, or that it occurs at least so many times.
 *
 * @param place counted from zero, or {@link #ANYWHERE}
 * @param times 1 in every fact that a step concludes; more only inside an argument, where secrets have repeats
 * @param holds false if the statement is denied
 */
public record Fact(int digit, int place, int times, boolean holds) {
    public static final int ANYWHERE = -1;

    public static Fact in(int digit) {
        return atLeast(digit, 1);
    }

    public static Fact at(int digit, int place) {
        return new Fact(digit, place, 1, true);
    }

    static Fact atLeast(int digit, int times) {
        return new Fact(digit, ANYWHERE, times, true);
    }

    public Fact negated() {
        return new Fact(digit, place, times, !holds);
    }

    public boolean hasPlace() {
        return place != ANYWHERE;
    }

    /**
     * This fact and all that it directly implies. A digit that is out is at no place. A digit at a place is in, keeps
     * other digits from that place and, unless secrets have repeats, is at no other place.
     */
    public List<Fact> implied(HitBlowRules rules) {
        List<Fact> facts = new ArrayList<>(List.of(this));
        if (!hasPlace()) {
            for (int other = 1; other <= mostTimes(rules); other++) {
                if (holds ? other < times : other > times) {
                    facts.add(new Fact(digit, ANYWHERE, other, holds));
                }
            }
        } else if (holds) {
            facts.add(in(digit));
            for (int other = rules.lowestDigit(); other <= rules.highestDigit(); other++) {
                if (other != digit) {
                    facts.add(at(other, place).negated());
                }
            }
        }
        if (isOut() || (hasPlace() && holds && !rules.repeats().inSecret())) {
            for (int other = 0; other < rules.digits(); other++) {
                if (other != place) {
                    facts.add(at(digit, other).negated());
                }
            }
        }
        return facts;
    }

    boolean isOut() {
        return !hasPlace() && times == 1 && !holds;
    }

    /** How often one digit may occur in a secret. */
    static int mostTimes(HitBlowRules rules) {
        return rules.repeats().inSecret() ? rules.digits() : 1;
    }
}
