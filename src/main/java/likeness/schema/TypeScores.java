package likeness.schema;

import likeness.store.FieldType;

/** The evidence for each type of one field: its name's and its values' at first, and then the other fields' too. */
final class TypeScores {
    /** The least evidence on which a type is given. */
    static final double ENOUGH = 2.5;

    private static final FieldType[] TYPES = FieldType.values();

    private final FieldSample sample;
    private final FieldType byShape;
    private final double[] scores = new double[TYPES.length];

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
    }

    /** The user's type, or else that with the most evidence, or {@code PLAIN} if none has enough. */
    FieldType leader() {
        if (sample.chosen().isPresent()) {
            return sample.chosen().get();
        }
        FieldType best = FieldType.PLAIN;
        for (FieldType type : TYPES) {
            best = of(type) > of(best) ? type : best;
        }
        return of(best) >= ENOUGH ? best : FieldType.PLAIN;
    }

    /** The leader or, failing one, the type that the shape of the values suggests. */
    FieldType verdict() {
        return leader() == FieldType.PLAIN && sample.chosen().isEmpty() ? byShape : leader();
    }
}
