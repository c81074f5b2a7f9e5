package likeness.ui.pair;

import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.Arrays;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import likeness.cluster.Clusters;
import likeness.cluster.Constraints;
import likeness.index.LinkType;
import likeness.match.MatchResult;
import likeness.pairs.Pair;
import likeness.store.Dataset;
import likeness.text.Wording;

/** Says why a pair's place in the clusters goes against its score. Use it off the UI thread. */
public record Placement(MatchResult matched, Clusters clusters, double threshold) {
    /** A sentence, or nothing if the score or the user's own ruling on the pair already explains it. */
    public String explain(long pair, double score) {
        int a = Pair.left(pair);
        int b = Pair.right(pair);
        Constraints ruled = matched.constraints();
        boolean together = clusters.together(a, b);
        if (together == (score >= threshold)
                || LongArrayList.wrap(together ? ruled.same() : ruled.different())
                        .contains(pair)) {
            return "";
        }
        return together
                ? "Together in spite of the score: " + whyTogether(a, b) + "."
                : "Apart in spite of the score: " + whyApart(a, b) + ".";
    }

    private String whyTogether(int a, int b) {
        Dataset dataset = matched.dataset();
        return dataset.firstCopy(a) == dataset.firstCopy(b)
                ? "their facts are identical"
                : "others in the cluster join them";
    }

    private String whyApart(int a, int b) {
        return rulingBetween(a, b)
                .or(() -> disagreement(a, b))
                .or(() -> sharedSource(a, b))
                .orElse(
                        matched.scoring().links().indexOf(a, b) < 0
                                ? "the search for candidates did not compare them"
                                : "the mean score between their two clusters is under the threshold");
    }

    private Optional<String> rulingBetween(int a, int b) {
        Dataset dataset = matched.dataset();
        return Arrays.stream(matched.constraints().different())
                .filter(pair -> clustersOf(Pair.left(pair), Pair.right(pair)) == clustersOf(a, b))
                .mapToObj(
                        pair -> "you ruled " + dataset.profile(Pair.left(pair)).nameAndId() + " different from "
                                + dataset.profile(Pair.right(pair)).nameAndId())
                .findFirst();
    }

    private Optional<String> disagreement(int a, int b) {
        return matched.constraints().mustAgree().stream()
                .filter(field -> {
                    Set<Long> first = valuesAround(a, field);
                    Set<Long> second = valuesAround(b, field);
                    return !first.isEmpty() && !second.isEmpty() && !first.equals(second);
                })
                .map(field -> "their clusters differ in " + Wording.quote(field) + ", which you said must agree")
                .findFirst();
    }

    private Optional<String> sharedSource(int a, int b) {
        Dataset dataset = matched.dataset();
        LinkType linkType = matched.model().linkType().on(dataset);
        if (!linkType.allows(dataset, a, b)) {
            return Optional.of("this model links only across files");
        }
        Set<Integer> taken = around(a).mapToObj(dataset::sourceOf).collect(Collectors.toSet());
        return around(b)
                .map(dataset::sourceOf)
                .filter(source -> linkType == LinkType.ONE_TO_ONE && taken.contains(source))
                .mapToObj(source -> "links are one to one, and both clusters hold a row of "
                        + dataset.sources().get(source))
                .findFirst();
    }

    private Set<Long> valuesAround(int profile, String field) {
        return around(profile)
                .mapToObj(member -> Comparison.standardValues(matched.dataset(), member))
                .flatMap(values ->
                        values.getOrDefault(field, LongSet.of()).longStream().boxed())
                .collect(Collectors.toSet());
    }

    private IntStream around(int profile) {
        return Arrays.stream(clusters.members().members(clusters.of(profile)));
    }

    private long clustersOf(int a, int b) {
        return Pair.of(clusters.of(a), clusters.of(b));
    }
}
