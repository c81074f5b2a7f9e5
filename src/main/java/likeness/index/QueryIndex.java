package likeness.index;

import java.util.List;
import java.util.stream.IntStream;
import likeness.compare.EncodedProfiles;
import likeness.compare.EncodedQuery;
import likeness.compare.QueryEncoder;
import likeness.schema.Schema;
import likeness.store.Dataset;
import likeness.store.FieldValue;
import likeness.work.Scratch;
import likeness.work.Work;

/**
 * Finds the profiles of a list that are nearest to one from outside it. Immutable, and safe from many threads.
 *
 * <pre>{@code
 * EncodedQuery query = index.encode(List.of(new FieldValue("name", "Ann Lee")));
 * for (int candidate : index.candidates(query)) {
 *     comparer.moveTo(query, candidate);
 * }
 * }</pre>
 */
public final class QueryIndex {
    private record Searcher(KeyMaker keyMaker, KeySearch search) {}

    private final QueryEncoder encoder;
    private final Scratch<Searcher> searchers;

    public QueryIndex(Dataset list, Schema schema, Work work) {
        encoder = new QueryEncoder(list, schema, work);
        EncodedProfiles profiles = encoder.profiles();
        SearchEffort effort = SearchEffort.forLookups(profiles.size());
        KeyIndex index = new KeyIndex(KeyMaker.ofAll(profiles, effort, work), profiles.size(), work);
        SearchEffort ofQuery = effort.withMostKeys();

        searchers = new Scratch<>(
                () -> new Searcher(new KeyMaker(profiles, ofQuery), new KeySearch(index, ofQuery, false)));
    }

    public EncodedProfiles profiles() {
        return encoder.profiles();
    }

    /**
     * Encodes a profile, whose dates and numbers are spelt as the list spells them.
     *
     * @throws likeness.work.InputException if the list lacks one of the fields
     */
    public EncodedQuery encode(List<FieldValue> values) {
        return encoder.encode(values);
    }

    /** The few profiles that are worth comparing with the query, nearest first. None if it shares no telling key. */
    public int[] candidates(EncodedQuery query) {
        return searchers.apply(searcher -> {
            Keys keys = searcher.keyMaker().of(query);
            KeySearch search = searcher.search();
            search.locate(keys, 0, 1);
            search.search(0, profile -> true);
            return IntStream.concat(
                            IntStream.range(0, search.found()).map(search::profile),
                            search.hubs().intStream())
                    .distinct()
                    .toArray();
        });
    }
}
