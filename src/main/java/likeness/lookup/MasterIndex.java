package likeness.lookup;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import likeness.compare.EncodedQuery;
import likeness.index.LinkType;
import likeness.index.QueryIndex;
import likeness.lookup.Found.Hit;
import likeness.lookup.Found.Verdict;
import likeness.pairs.Logistic;
import likeness.pairs.Pair;
import likeness.schema.Schema;
import likeness.score.CandidateScorer;
import likeness.score.Scorer;
import likeness.score.cosine.CosineModel;
import likeness.score.evidence.EvidenceModel;
import likeness.score.evidence.QueryScorer;
import likeness.store.ColumnUse;
import likeness.store.Dataset;
import likeness.store.FieldValue;
import likeness.store.ProfileFile;
import likeness.store.Role;
import likeness.store.Table;
import likeness.text.Blanks;
import likeness.text.Wording;
import likeness.work.InputException;
import likeness.work.Work;

/**
 * A master list that is ready for queries with one set of columns. The master's rows are never matched with each other,
 * so several queries may find one row, and its own duplicates do no harm. Immutable, and safe from many threads.
 */
public final class MasterIndex {
    private static final int MOST_EXAMPLES = 300;
    private static final int STAND_INS = 12;
    private static final int FEWEST_EXAMPLES = 40;
    private static final int QUERIES_PER_TASK = 64;

    /** With no model or threshold, a match needs more than even odds: nobody checks one, whereas possible rows are looked at. */
    private static final double UNAIDED_MATCH = 0.7;

    /** A row is a possible match from this share of the threshold on, where scores are chances. */
    private static final double POSSIBLE_CHANCE = 0.2;

    /** Unrelated rows are often a little similar, so a similarity has to come closer. */
    private static final double POSSIBLE_SIMILARITY = 0.6;

    /** In log-odds. A row that leads a namesake by less is not told from it. */
    private static final double CLEAR_LEAD = 1;

    private final Dataset master;
    private final SharedFields shared;
    private final QueryIndex index;
    private final Optional<QueryScorer> byEvidence;
    private final Namesakes namesakes;
    private final QueryRules rules;
    private final double threshold;
    private final double leastMatch;

    /** The examples have the columns of the queries to come, and any number of their rows. */
    public MasterIndex(
            Dataset master, ProfileFile examples, LookupSettings settings, Consumer<String> warnings, Work work) {
        this.master = master;
        shared = SharedFields.of(master, examples, settings.model(), warnings, work);
        threshold = settings.threshold().orElse(shared.model().threshold());
        leastMatch = settings.threshold().isEmpty() && settings.model().isEmpty() ? UNAIDED_MATCH : threshold;
        rules = new QueryRules(settings.allRules(), shared, warnings);
        Scorer scorer = shared.model().scorer();
        Dataset list = shared.list();
        index = new QueryIndex(
                list, scorer instanceof CandidateScorer typed ? typed.schemaOf(list) : Schema.plain(list), work);
        byEvidence = scorer instanceof EvidenceModel evidence
                ? Optional.of(new QueryScorer(evidence, index.profiles(), examples()))
                : Optional.empty();
        namesakes = new Namesakes(master, shared.unasked());
    }

    /** An index for queries with the master's own columns. */
    public static MasterIndex of(Dataset master, LookupSettings settings, Consumer<String> warnings, Work work) {
        ProfileFile columns = master.files().get(0);
        return new MasterIndex(
                master,
                new ProfileFile(columns.table().head(0), columns.uses(), columns.kind()),
                settings,
                warnings,
                work);
    }

    public Dataset master() {
        return master;
    }

    private ProfileFile queries() {
        return shared.queries();
    }

    /** Looks up each of the examples, in their order. */
    public Lookup findAll(Work work) {
        List<Found> found = work
                .mapRanges(
                        "Looking up",
                        queries().table().size(),
                        QUERIES_PER_TASK,
                        (from, to) -> IntStream.range(from, to)
                                .mapToObj(row -> find(valuesOf(row)))
                                .toList())
                .stream()
                .flatMap(List::stream)
                .toList();
        return new Lookup(master, queries(), shared.partners(), found);
    }

    /** Looks up one row, given by the names of the examples' columns. Any may be left out. */
    public Found find(Map<String, String> cells) {
        List<String> columns = queries().table().columns();
        List<FieldValue> values = new ArrayList<>();
        cells.forEach((column, cell) -> {
            if (!columns.contains(column)) {
                throw new InputException("There is no column " + Wording.quote(column) + ". The columns are "
                        + Wording.quoteAll(columns) + ".");
            }
            ColumnUse use = queries().uses().get(columns.indexOf(column));
            if (use.role() == Role.FACT) {
                values.add(new FieldValue(use.field(), cell));
            }
        });
        return find(values);
    }

    /** Whether the examples' header is itself a match, as the first line of a bare list of names may be. */
    public boolean findsColumnNames() {
        Map<String, String> header = new TreeMap<>();
        queries().table().columns().forEach(column -> header.put(column, column));
        Found found = find(header);
        // A master that was pasted together from several files may hold its own header as a row.
        return found.verdict() == Verdict.MATCH
                && header.keySet().stream().noneMatch(column -> master.fieldIndex(column) >= 0);
    }

    private Found find(List<FieldValue> values) {
        QueryScorer.Query query = query(values);
        double[] scores =
                byEvidence.map(scorer -> scorer.score(query)).orElseGet(() -> scorePairs(values, query.candidates()));
        List<Hit> hits = IntStream.range(0, scores.length)
                .mapToObj(i -> rules.applyTo(new Hit(query.candidates()[i], scores[i]), values))
                .filter(hit -> hit.score() > 0)
                .sorted(Comparator.comparingDouble(Hit::score).reversed())
                .toList();
        return judge(hits, (int)
                values.stream().filter(value -> !Blanks.isBlank(value.value())).count());
    }

    /** Takes the hits best first, and how many values the query has. */
    private Found judge(List<Hit> hits, int asked) {
        if (hits.isEmpty()) {
            return new Found(Verdict.NONE, hits, false);
        }
        Hit best = hits.get(0);
        Optional<Hit> namesake = hits.stream()
                .skip(1)
                .takeWhile(other -> other.score() >= threshold
                        && Logistic.logOdds(best.score()) - Logistic.logOdds(other.score()) < CLEAR_LEAD)
                .filter(other -> namesakes.areDifferent(best.profile(), other.profile(), asked))
                .findFirst();
        if (namesake.isPresent()) {
            return new Found(
                    Verdict.POSSIBLE,
                    Stream.of(best, namesake.get())
                            .map(hit -> new Hit(hit.profile(), hit.score() / 2))
                            .toList(),
                    true);
        }
        double possible =
                threshold * (shared.model().scorer() instanceof CosineModel ? POSSIBLE_SIMILARITY : POSSIBLE_CHANCE);
        Verdict verdict =
                best.score() >= leastMatch ? Verdict.MATCH : best.score() >= possible ? Verdict.POSSIBLE : Verdict.NONE;
        return new Found(verdict, hits.stream().limit(2).toList(), false);
    }

    /** The cosine model and rules need nothing but the pair, so they score a list of the query and its candidates. */
    private double[] scorePairs(List<FieldValue> values, int[] candidates) {
        Dataset list = shared.list();
        List<ProfileFile> rows = new ArrayList<>(list.withOnlyProfile(values).files());
        for (int candidate : candidates) {
            rows.add(list.files().get(list.fileOf(candidate)).select(new int[] {list.rowOf(candidate)}));
        }
        Work alone = Work.onThreads(1);
        Dataset few = Dataset.of(rows, alone);
        long[] pairs = IntStream.rangeClosed(1, candidates.length)
                .mapToLong(file -> Pair.of(few.profileAt(0, 0), few.profileAt(file, 0)))
                .toArray();
        return shared.model().scorer().score(few, LinkType.ALL, alone).score(pairs, alone);
    }

    /** In the order of their content, so that the order of the rows changes no result. */
    private List<QueryScorer.Query> examples() {
        Table table = queries().table();
        List<QueryScorer.Query> examples = Arrays.stream(table.sample(MOST_EXAMPLES))
                .boxed()
                .sorted(Comparator.comparingLong(table::hash))
                .map(row -> query(valuesOf(row)))
                .collect(Collectors.toCollection(ArrayList::new));
        examples.addAll(StandIns.of(index, Math.max(STAND_INS, FEWEST_EXAMPLES - examples.size())));
        return examples;
    }

    private QueryScorer.Query query(List<FieldValue> values) {
        EncodedQuery query = index.encode(values);
        return new QueryScorer.Query(query, index.candidates(query));
    }

    private List<FieldValue> valuesOf(int row) {
        List<FieldValue> values = new ArrayList<>();
        for (int column : queries().fieldColumns()) {
            String field = queries().uses().get(column).field();
            queries().table().cells(row, column).forEach(cell -> values.add(new FieldValue(field, cell)));
        }
        return values;
    }
}
