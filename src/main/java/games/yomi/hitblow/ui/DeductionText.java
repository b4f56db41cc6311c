package games.yomi.hitblow.ui;

import games.yomi.game.Names;
import games.yomi.hitblow.Alphabet;
import games.yomi.hitblow.Clue;
import games.yomi.hitblow.Code;
import games.yomi.hitblow.coach.deduction.Argument;
import games.yomi.hitblow.coach.deduction.Argument.Link;
import games.yomi.hitblow.coach.deduction.Count;
import games.yomi.hitblow.coach.deduction.Count.Kind;
import games.yomi.hitblow.coach.deduction.Fact;
import games.yomi.hitblow.coach.deduction.Step;
import games.yomi.screen.Messages;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/** Says a step of a deduction in words. */
final class DeductionText {
    /** The forms of a fact, in the order in which a sentence lists them. */
    private enum Form {
        IN,
        AT_LEAST,
        AT,
        OUT,
        AT_MOST,
        NOT_AT,
        IN_NOT_AT;

        /** That a digit is in is said together with the places that it is not at. */
        static Form of(Fact fact, List<Fact> all) {
            if (fact.times() > 1) {
                return fact.holds() ? AT_LEAST : AT_MOST;
            }
            if (fact.hasPlace() == fact.holds()) {
                return fact.holds() ? AT : OUT;
            }
            if (!all.contains(Fact.in(fact.digit()))) {
                return NOT_AT;
            }
            return all.stream().anyMatch(other -> other.digit() == fact.digit() && other.hasPlace() && !other.holds())
                    ? IN_NOT_AT
                    : IN;
        }
    }

    /** What is said of one or more digits: a form, with its places or its number of times. */
    private record Predicate(Form form, String detail) {}

    /** In these counts, a digit at a place matters only in that it is in. */
    private static final Set<Kind> PLACELESS = Set.of(Kind.SHARED, Kind.LENGTH, Kind.SHARED_GAP, Kind.REST);

    private final Messages messages;
    private final Phrases phrases;

    DeductionText(Alphabet alphabet, Messages messages) {
        this.messages = messages;
        this.phrases = new Phrases(alphabet, messages);
    }

    /** The argument and its facts, as one paragraph. */
    String of(Step step) {
        List<String> sentences = new ArrayList<>();
        Set<Fact> said = new HashSet<>();
        if (step.argument() instanceof Argument.Direct direct) {
            for (Link link : direct.links()) {
                sentences.add(direct(link, said));
                said.addAll(link.found());
            }
        } else if (step.argument() instanceof Argument.Supposition supposition) {
            sentences.add(clause("deduction.suppose.", List.of(supposition.supposed())));
            said.add(supposition.supposed());
            for (Link link : supposition.links()) {
                sentences.add(supposed(link, said));
                said.addAll(link.found());
            }
            sentences.add(messages.text("deduction.so", facts(step.facts())));
        } else if (step.argument() instanceof Argument.Exhaustion exhaustion) {
            sentences.add(messages.text("deduction.exhaustion", exhaustion.secrets(), facts(step.facts())));
        }
        return phrases.paragraph(sentences);
    }

    /** Facts alone, as a clause such as "0 and 1 are in and 5 is third". */
    String facts(List<Fact> facts) {
        return clause("deduction.fact.", facts);
    }

    private String direct(Link link, Set<Fact> said) {
        String found = facts(link.found());
        if (link.count().kind() == Kind.BLOWS && link.full() && link.found().size() > 2) {
            List<Integer> digits =
                    link.found().stream().map(Fact::digit).distinct().toList();
            found = messages.text("deduction.fact.unmoved", phrases.symbols(digits), digits.size());
        }
        String given = given(link, said);
        return switch (link.count().kind()) {
            case PLACE ->
                messages.text(
                        "deduction.direct.place", place(link.count().subjects().get(0)), found);
            case DIGIT ->
                given.isEmpty()
                        ? messages.text("deduction.so", found)
                        : messages.text("deduction.direct.digit", given, found);
            case LENGTH ->
                link.given().isEmpty()
                        ? messages.text("deduction.direct.all", phrases.noun(), found)
                        : messages.text("deduction.direct.length", count(link), found, given(link, Set.of()));
            default -> sentence("deduction.direct", count(link), found, given);
        };
    }

    private String supposed(Link link, Set<Fact> said) {
        if (link.found().isEmpty()) {
            return sentence(link.full() ? "deduction.over" : "deduction.under", count(link), "", given(link, said));
        }
        return link.count().kind() == Kind.DIGIT
                ? messages.text("deduction.then.digit", facts(link.given()), facts(link.found()))
                : sentence("deduction.then", count(link), facts(link.found()), given(link, said));
    }

    private String sentence(String key, String count, String found, String given) {
        return messages.text(given.isEmpty() ? key : key + ".given", count, found, given);
    }

    /** What a link relies on that the paragraph has not said yet, or the empty string. */
    private String given(Link link, Set<Fact> said) {
        if (link.count().kind() == Kind.BLOWS && !link.given().isEmpty()) {
            String guess = link.count().clues().get(0).guess().toString();
            String key = link.full() ? "deduction.fact.blow" : "deduction.fact.no-blow";
            return messages.text(
                    key, phrases.symbols(link.settled()), link.settled().size(), guess);
        }
        // A place's premises would list every other digit.
        if (link.count().kind() == Kind.PLACE) {
            return "";
        }
        List<Fact> unsaid =
                link.given().stream().filter(fact -> !said.contains(fact)).toList();
        if (link.count().kind() == Kind.HITS
                && !link.full()
                && unsaid.size() < link.given().size()) {
            return lostHits(link, unsaid);
        }
        return facts(PLACELESS.contains(link.count().kind()) ? withoutPlaces(unsaid) : unsaid);
    }

    /** One digit at a place rules out two hits at once, which few readers see unless both are named. */
    private String lostHits(Link link, List<Fact> unsaid) {
        Code guess = link.count().clues().get(0).guess();
        long places = IntStream.range(0, guess.length())
                .filter(place -> link.settled().contains(guess.digitAt(place)))
                .count();
        // A digit that the guess repeats does not say which place is meant.
        if (places > link.settled().size()) {
            return facts(unsaid);
        }
        String lost = messages.text("deduction.fact.no-hit", phrases.symbols(link.settled()), places, guess);
        return unsaid.isEmpty() ? lost : messages.text("deduction.aside", lost, facts(unsaid));
    }

    private static List<Fact> withoutPlaces(List<Fact> facts) {
        return facts.stream()
                .map(fact -> fact.hasPlace() ? Fact.in(fact.digit()) : fact)
                .distinct()
                .toList();
    }

    /**
     * Every count's pattern gets the same arguments: 0 the total, 1 the total in words, 2 the noun, 3 the first guess,
     * 4 the second, 5 the subjects, 6 the number of guesses, 7 and 8 how many digits they account for and out of how
     * many, 9 the number of subjects.
     */
    private String count(Link link) {
        String holding = link.full() ? "deduction.full." : "deduction.needs.";
        String broken = link.full() ? "deduction.over." : "deduction.under.";
        Count count = link.count();
        List<Code> guesses = count.clues().stream().map(Clue::guess).toList();
        int length = guesses.isEmpty() ? 0 : guesses.get(0).length();
        boolean ofPlaces = count.kind() == Kind.PLACE || count.kind() == Kind.HITS_GAP;
        return messages.text(
                (link.found().isEmpty() ? broken : holding) + Names.of(count.kind()),
                count.total(),
                phrases.number(count.total()),
                phrases.noun(),
                guesses.isEmpty() ? "" : guesses.get(0),
                guesses.size() < 2 ? "" : guesses.get(1),
                ofPlaces ? phrases.all(places(count.subjects())) : phrases.symbols(count.subjects()),
                guesses.size(),
                phrases.number(length - count.total()),
                phrases.number(length),
                count.subjects().size());
    }

    /** Groups the digits of which the same is said. All but the last group take the form that leads on. */
    private String clause(String prefix, List<Fact> facts) {
        Map<Predicate, List<Integer>> groups = new LinkedHashMap<>();
        for (Form form : Form.values()) {
            Map<Integer, List<Fact>> byDigit = new LinkedHashMap<>();
            facts.stream()
                    .filter(fact -> Form.of(fact, facts) == form)
                    .sorted(Comparator.comparingInt(Fact::place).thenComparingInt(Fact::digit))
                    .forEach(fact -> byDigit.computeIfAbsent(fact.digit(), digit -> new ArrayList<>())
                            .add(fact));
            byDigit.forEach((digit, same) -> groups.computeIfAbsent(
                            new Predicate(form, detail(form, same)), key -> new ArrayList<>())
                    .add(digit));
        }
        List<String> clauses = new ArrayList<>();
        groups.forEach((predicate, digits) -> clauses.add(messages.text(
                (clauses.size() < groups.size() - 1 ? "deduction.more." : prefix) + Names.of(predicate.form()),
                phrases.symbols(digits),
                digits.size(),
                predicate.detail())));
        return phrases.clauses(clauses);
    }

    private String detail(Form form, List<Fact> facts) {
        List<Integer> places =
                facts.stream().filter(Fact::hasPlace).map(Fact::place).toList();
        return switch (form) {
            case IN, OUT -> "";
            case AT -> phrases.all(places(places));
            case NOT_AT, IN_NOT_AT -> phrases.any(places(places));
            case AT_LEAST ->
                messages.text(
                        "deduction.times",
                        facts.stream().mapToInt(Fact::times).max().orElseThrow());
            case AT_MOST ->
                messages.text(
                        "deduction.times",
                        facts.stream().mapToInt(Fact::times).min().orElseThrow() - 1);
        };
    }

    private List<String> places(List<Integer> places) {
        return places.stream().map(this::place).toList();
    }

    private String place(int place) {
        return messages.text("deduction.place", place + 1);
    }
}
