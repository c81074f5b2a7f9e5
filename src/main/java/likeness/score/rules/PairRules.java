package likeness.score.rules;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import likeness.compare.Agreement;
import likeness.compare.EncodedProfiles;
import likeness.index.LinkType;
import likeness.score.CandidateScorer;
import likeness.score.Scoring;
import likeness.work.InputException;
import likeness.work.Work;

/**
 * A matching policy: an ordered list of rules over how two profiles agree on each field. The first rule that fits a
 * pair gives its score.
 *
 * @param importance of each field, for people to read; scores do not depend on it
 * @param otherwise the score of a pair that no rule fits
 */
public record PairRules(
        List<Line> rules,
        @JsonProperty("default") double otherwise,
        @JsonSetter(nulls = Nulls.AS_EMPTY) Map<String, Double> importance)
        implements CandidateScorer {
    /** The word for each {@link Agreement}, in its order. */
    public static final List<String> SYMBOLS = Arrays.stream(Agreement.values())
            .map(agreement -> agreement.name().toLowerCase(Locale.ROOT))
            .toList();

    /** One rule. For each field that it cares about, {@code when} has one of the {@link #SYMBOLS}. */
    public record Line(Map<String, String> when, double score) {
        public Line {
            when = Collections.unmodifiableMap(new LinkedHashMap<>(when));
            checkScore(score);
            when.forEach((field, symbol) -> {
                if (!SYMBOLS.contains(symbol)) {
                    throw new InputException("A rule's \"" + field + "\" must be one of " + String.join(", ", SYMBOLS)
                            + ", not \"" + symbol + "\".");
                }
            });
        }
    }

    public PairRules {
        rules = List.copyOf(rules);
        checkScore(otherwise);
        // A policy written by hand need not list its fields twice.
        Map<String, Double> complete = new LinkedHashMap<>(importance);
        rules.forEach(rule -> rule.when().keySet().forEach(field -> complete.putIfAbsent(field, 1.0)));
        importance = Collections.unmodifiableMap(complete);
    }

    @Override
    public Scoring score(EncodedProfiles profiles, long[] candidates, LinkType linkType, Work work) {
        return new RuleScoring(this, profiles, candidates, linkType, work);
    }

    public RuleText text() {
        return new RuleText(List.copyOf(importance.keySet()), List.of());
    }

    /** The rule in a slot; the slot after the last rule is the default's, which has no condition. */
    public Line line(int slot) {
        return slot < rules.size() ? rules.get(slot) : new Line(Map.of(), otherwise);
    }

    /** What the rule in a slot concludes at a threshold. */
    public String verdict(int slot, double threshold) {
        return line(slot).score() >= threshold ? "match" : "no match";
    }

    private static void checkScore(double score) {
        if (!(score >= 0 && score <= 1)) {
            throw new InputException("A rule's score must be from 0 to 1, not " + score + ".");
        }
    }
}
