package likeness.schema;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import likeness.store.FieldType;

/**
 * The fields of a wide table that are compared together as one value, such as a survey's hundreds of answers. One by
 * one, their chance agreements would drown the few fields that say who is meant, and each would cost its own time.
 *
 * @param fields in ascending order; the first carries the pooled value. Empty in a table of ordinary width.
 */
public record Pool(List<Integer> fields) {
    public static final Pool NONE = new Pool(List.of());

    /** More fields than this of one type are a crowd. */
    private static final int MOST_OF_A_TYPE = 6;

    /** Of a crowd of names, phones or the like, so many are still compared by their type. */
    private static final int KEPT_OF_A_CROWD = 3;

    /** The prior was fitted to lists with fewer such fields than this. */
    private static final int FEWEST = 20;

    static Pool of(List<FieldType> types) {
        List<Integer> crowded = IntStream.range(0, types.size())
                .filter(field -> types.get(field) != FieldType.NOISE && types.get(field) != FieldType.TIMESTAMP)
                .boxed()
                .collect(Collectors.groupingBy(types::get))
                .entrySet()
                .stream()
                .filter(ofType -> ofType.getValue().size() > MOST_OF_A_TYPE)
                .flatMap(ofType ->
                        ofType.getValue().stream().skip(TypeKinship.isSpecific(ofType.getKey()) ? KEPT_OF_A_CROWD : 0))
                .sorted()
                .toList();
        return crowded.size() < FEWEST ? NONE : new Pool(crowded);
    }

    public boolean isCarriedBy(int field) {
        return !fields.isEmpty() && fields.get(0) == field;
    }
}
