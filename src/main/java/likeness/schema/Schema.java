package likeness.schema;

import java.util.Collections;
import java.util.List;
import likeness.store.Dataset;
import likeness.store.EntityKind;
import likeness.store.FieldType;

/**
 * What a dataset is about, and what each of its fields holds.
 *
 * @param types in the order of {@link Dataset#fields()}
 */
public record Schema(EntityKind kind, List<FieldType> types) {
    public Schema {
        types = List.copyOf(types);
    }

    /** Reads the fields' names and a sample of their values. */
    public static Schema of(Dataset dataset) {
        List<TypeScores> fields =
                FieldSample.of(dataset).stream().map(TypeScores::new).toList();
        ContextCues context = new ContextCues(fields);
        context.addNeighbours();
        EntityKind kind = KindCues.kindOf(fields);
        context.addKind(kind);
        return new Schema(kind, fields.stream().map(TypeScores::verdict).toList());
    }

    /** Assumes nothing about any field. */
    public static Schema plain(Dataset dataset) {
        return new Schema(EntityKind.OTHER, Collections.nCopies(dataset.fields().size(), FieldType.PLAIN));
    }

    public FieldType type(int field) {
        return types.get(field);
    }
}
