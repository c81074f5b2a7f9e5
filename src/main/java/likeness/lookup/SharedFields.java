package likeness.lookup;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import likeness.index.LinkType;
import likeness.learn.Model;
import likeness.match.ModelFields;
import likeness.match.Pipeline;
import likeness.schema.Alignment;
import likeness.schema.LostDates;
import likeness.schema.Schema;
import likeness.schema.TypeKinship;
import likeness.store.ColumnUse;
import likeness.store.Dataset;
import likeness.store.ProfileFile;
import likeness.store.Role;
import likeness.text.Notation;
import likeness.text.Wording;
import likeness.work.InputException;
import likeness.work.Work;

/**
 * Queries and a master with their columns lined up, and cut down to the fields that both have. A column that the queries
 * lack is no evidence for or against any row, so it is neither encoded nor compared.
 *
 * @param queries with the columns that are not compared ignored
 * @param list the master's profiles under their own numbers, after the queries' columns
 * @param partners see {@link Lookup#partners}
 * @param unasked the master's fields, by its own names, that the queries have nothing for
 * @param model the one to score with: the prior alone, if none was given or the queries lack fields that it counts on
 */
record SharedFields(
        ProfileFile queries,
        Dataset list,
        Schema schema,
        List<List<String>> partners,
        List<String> unasked,
        Model model) {
    private static final int MASTER = 0;
    private static final int QUERIES = 1;
    private static final int MOST_QUERIES = 2000;

    static SharedFields of(
            Dataset master, ProfileFile queries, Optional<Model> given, Consumer<String> warnings, Work work) {
        Dataset named = linedUp(master, queries, work);
        // Across sources, a field that only one of the two has a value for counts as absent.
        LinkType links = queries.table().size() == 0 ? LinkType.ALL : LinkType.ACROSS;
        Optional<ModelFields> fitted =
                given.map(model -> ModelFields.of(model.withLinks(model.linkage(), links), named, warnings));
        Dataset sample = fitted.map(ModelFields::dataset).orElse(named);
        Schema schema = Schema.of(sample);
        Set<Integer> shared = shared(sample, schema);
        fitted.ifPresent(fields -> shared.retainAll(fields.model().scorer().importance().keySet().stream()
                .map(sample::fieldIndex)
                .toList()));
        if (shared.isEmpty()) {
            throw new InputException("No column of " + queries.table().name() + " could be lined up with one of "
                    + master.files().get(0).table().name() + ", which has "
                    + Wording.quoteAll(master.fieldsInColumnOrder())
                    + ". Give a column the same name as there, or that label.");
        }

        List<ColumnUse> ofQueries = IntStream.range(0, queries.uses().size())
                .mapToObj(column -> keptIf(
                        shared.contains(sample.fieldOf(QUERIES, column)),
                        sample.files().get(QUERIES).uses().get(column)))
                .toList();
        ProfileFile asked = new ProfileFile(queries.table(), ofQueries, queries.kind());
        Dataset list = master.withEachFile(file -> withoutSources(file).withFields((column, use) -> {
                    int field = sample.fieldOf(MASTER, master.fieldIndex(use.field()));
                    return keptIf(
                            shared.contains(field),
                            use.withField(sample.fields().get(field)));
                }))
                .afterColumnsOf(asked);
        List<String> unasked = master.fields().stream()
                .filter(field -> !shared.contains(sample.fieldOf(MASTER, master.fieldIndex(field))))
                .toList();
        List<List<String>> partners = IntStream.range(0, ofQueries.size())
                .map(column -> sample.fieldOf(QUERIES, column))
                .mapToObj(ours -> master.fieldsInColumnOrder().stream()
                        .filter(name -> shared.contains(ours) && !unasked.contains(name))
                        .filter(name ->
                                goTogether(ours, sample.fieldOf(MASTER, master.fieldIndex(name)), sample, schema))
                        .toList())
                .toList();
        Schema ofList = new Schema(
                schema.kind(),
                list.fields().stream()
                        .map(field -> schema.type(sample.fieldIndex(field)))
                        .toList());
        return new SharedFields(
                asked,
                list,
                ofList,
                partners,
                unasked,
                fitted.map(ModelFields::model).orElseGet(() -> Pipeline.priorAlone(list, ofList, LinkType.ACROSS)));
    }

    /** Not so a full name that stands against the parts of one. */
    boolean isOnBothSides(int field) {
        return fieldsOf(list, 0).contains(field)
                && IntStream.range(1, list.files().size())
                        .anyMatch(file -> fieldsOf(list, file).contains(field));
    }

    /** Samples of both, in which a column of the queries has the field of the master's that it goes with. */
    private static Dataset linedUp(Dataset master, ProfileFile queries, Work work) {
        ProfileFile ofMaster = MasterSample.of(master, queries, work);
        ProfileFile few =
                WholeNames.marked(withoutSources(queries).select(queries.table().sample(MOST_QUERIES)), master, work);
        List<ColumnUse> uses = new ArrayList<>(few.uses());
        for (int column : LostDates.in(few, List.of(ofMaster), work)) {
            ColumnUse use = uses.get(column);
            uses.set(column, new ColumnUse(use.role(), use.field(), Notation.DAY_NUMBER, use.isChosen(), use.type()));
        }
        ProfileFile ofQueries = new ProfileFile(few.table(), uses, few.kind());
        return Dataset.of(Alignment.across(List.of(ofMaster, ofQueries), List.of(MASTER, QUERIES), work), work);
    }

    private static Set<Integer> shared(Dataset sample, Schema schema) {
        Set<Integer> shared = new TreeSet<>();
        Set<Integer> ofQueries = fieldsOf(sample, QUERIES);
        for (int theirs : fieldsOf(sample, MASTER)) {
            for (int ours : ofQueries) {
                if (goTogether(ours, theirs, sample, schema)) {
                    shared.addAll(List.of(theirs, ours));
                }
            }
        }
        return shared;
    }

    /** Whether a field of the queries is that of the master, or one is a full name that stands in for the other, a part. */
    private static boolean goTogether(int ours, int theirs, Dataset sample, Schema schema) {
        return ours == theirs
                || (TypeKinship.areWholeAndPart(schema.type(ours), schema.type(theirs))
                        && !fieldsOf(sample, MASTER).contains(ours)
                        && !fieldsOf(sample, QUERIES).contains(theirs));
    }

    private static Set<Integer> fieldsOf(Dataset sample, int file) {
        return Arrays.stream(sample.files().get(file).fieldColumns())
                .mapToObj(column -> sample.fieldOf(file, column))
                .collect(Collectors.toCollection(TreeSet::new));
    }

    private static ColumnUse keptIf(boolean isShared, ColumnUse use) {
        return isShared ? use : ColumnUse.of(Role.IGNORED, use.field());
    }

    /** Where a row came from says nothing of whether a query means it. */
    private static ProfileFile withoutSources(ProfileFile file) {
        return new ProfileFile(
                file.table(),
                file.uses().stream()
                        .map(use -> keptIf(use.role() != Role.SOURCE, use))
                        .toList(),
                file.kind());
    }
}
