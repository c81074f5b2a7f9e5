package likeness.schema;

import java.util.List;
import java.util.Set;
import likeness.store.FieldType;

/** The evidence for each type of one field: its name's and its values' at first, and then the other fields' too. */
final class TypeScores {
    /** The least evidence on which a type is given. */
    static final double ENOUGH = 2.5;

    /** Rules a type out. */
    static final double VETO = -20;

    private static final FieldType[] TYPES = FieldType.values();

    private final FieldSample sample;
    private final FieldType byShape;
    private final double[] scores = new double[TYPES.length];

    private FieldType best = FieldType.PLAIN;

    TypeScores(FieldSample sample) {
        this.sample = sample;
        ValueCues values = new ValueCues(sample);
        this.byShape = values.byShape();
        for (Meaning meaning : sample.name().meanings()) {
            scores[meaning.type.ordinal()] = Math.max(of(meaning.type), meaning.forType);
        }
        for (FieldType type : TYPES) {
            add(type, values.weigh(type));
        }
    }

    FieldSample sample() {
        return sample;
    }

    ColumnName name() {
        return sample.name();
    }

    double of(FieldType type) {
        return scores[type.ordinal()];
    }

    void add(FieldType type, double weight) {
        scores[type.ordinal()] += weight;
        best = FieldType.PLAIN;
        for (FieldType other : TYPES) {
            best = of(other) > of(best) ? other : best;
        }
    }

    /** Whether another of the fields, in the same file, is likely of one of the types. */
    boolean isBeside(Set<FieldType> types, List<TypeScores> fields) {
        for (TypeScores other : fields) {
            if (types.contains(other.leader()) && sample.sharesFileWith(other.sample)) {
                return true;
            }
        }
        return false;
    }

    /** The user's type, or else that with the most evidence, or {@code PLAIN} if none has enough. */
    FieldType leader() {
        return sample.chosen().orElse(of(best) >= ENOUGH ? best : FieldType.PLAIN);
    }

    /** The leader or, failing one, the type that the shape of the values suggests. */
    FieldType verdict() {
        return leader() == FieldType.PLAIN && sample.chosen().isEmpty() ? byShape : leader();
    }
}
