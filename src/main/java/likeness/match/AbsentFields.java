package likeness.match;

import java.util.List;
import likeness.index.LinkType;
import likeness.schema.TrainedFields;
import likeness.store.Dataset;
import likeness.store.FieldValueCursor;

/** Finds the fields of a model for which a dataset has nothing to compare. */
final class AbsentFields {
    private AbsentFields() {}

    /** Those with no column or no value and, where only different sources may match, those that one source alone has. */
    static List<String> of(Dataset dataset, TrainedFields trained, LinkType linkType) {
        int sourcesNeeded = linkType.on(dataset) == LinkType.ALL ? 1 : 2;
        // A bit for each source that has a value. Most lists show all their fields in the first few profiles.
        long[] sourcesOf = new long[dataset.fields().size()];
        int unsettled = sourcesOf.length;
        FieldValueCursor values = new FieldValueCursor(dataset);
        for (int profile = 0; profile < dataset.size() && unsettled > 0; profile++) {
            for (values.moveTo(profile); values.next(); ) {
                if (Long.bitCount(sourcesOf[values.field()]) < sourcesNeeded) {
                    sourcesOf[values.field()] |= 1L << dataset.sourceOf(profile);
                    unsettled -= Long.bitCount(sourcesOf[values.field()]) == sourcesNeeded ? 1 : 0;
                }
            }
        }
        return trained.names().stream()
                .filter(field -> !trained.wasEmpty(field))
                .filter(field -> dataset.fieldIndex(field) < 0
                        || Long.bitCount(sourcesOf[dataset.fieldIndex(field)]) < sourcesNeeded)
                .sorted()
                .toList();
    }
}
