package likeness.schema;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import likeness.store.Dataset;
import likeness.store.EntityKind;
import likeness.store.FieldType;

/**
 * What a dataset is about, and what each of its fields holds.
 *
 * @param types in the order of {@link Dataset#fields()}
 */
public record Schema(EntityKind kind, List<FieldType> types, Pool pool) {
    /** In the order in which a name is written. */
    static final List<FieldType> NAME_PARTS =
            List.of(FieldType.GIVEN_NAME, FieldType.MIDDLE_NAME, FieldType.FAMILY_NAME, FieldType.NAME_SUFFIX);

    /** Each field is weighed against every other, so in wider data each is judged alone. */
    private static final int MOST_RELATED = 500;

    public Schema {
        types = List.copyOf(types);
    }

    public Schema(EntityKind kind, List<FieldType> types) {
        this(kind, types, Pool.of(types));
    }

    /** Reads the fields' names and a sample of their values. What the user chose stands, and informs the rest. */
    public static Schema of(Dataset dataset) {
        List<TypeScores> fields =
                FieldSample.of(dataset).stream().map(TypeScores::new).toList();
        List<TypeScores> related = fields.size() <= MOST_RELATED ? fields : List.of();
        new NeighbourCues(related).add();
        EntityKind kind = dataset.chosenKind().orElse(KindCues.kindOf(fields));
        new EntityCues(related).add(kind);
        return new Schema(kind, fields.stream().map(TypeScores::verdict).toList());
    }

    /** Assumes nothing about any field. */
    public static Schema plain(Dataset dataset) {
        return new Schema(EntityKind.OTHER, Collections.nCopies(dataset.fields().size(), FieldType.PLAIN), Pool.NONE);
    }

    public FieldType type(int field) {
        return types.get(field);
    }

    /** The type of the field's encoded value. A pool's is made-up text. */
    public FieldType encodedType(int field) {
        return pool.isCarriedBy(field) ? FieldType.PLAIN : type(field);
    }

    /** The fields whose values, joined in order, stand for the full name where a profile has none. Empty if no field holds full names. */
    List<Integer> nameParts() {
        boolean hasWholeAndParts = types.contains(FieldType.FULL_NAME)
                && (types.contains(FieldType.GIVEN_NAME) || types.contains(FieldType.FAMILY_NAME));
        return IntStream.range(0, types.size())
                .filter(field -> hasWholeAndParts && NAME_PARTS.contains(type(field)))
                .boxed()
                .sorted(Comparator.comparing(field -> NAME_PARTS.indexOf(type(field))))
                .toList();
    }
}
