package likeness.schema;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import likeness.store.ColumnUse;
import likeness.store.Dataset;
import likeness.store.FieldType;
import likeness.store.ProfileFile;
import likeness.text.Folding;
import likeness.text.Wording;
import likeness.work.Work;

/** Finds columns that bear the name of one of a model's fields and hold the values of another, as when two are swapped. */
public final class MisnamedColumns {
    /** How much more like another field's the values must be than like those of the field that they are named for. */
    private static final double LEAST_LEAD = 0.2;

    /** Where two columns change places, each bears the other out, so less likeness will do than for one alone. */
    private static final double LEAST_IN_EXCHANGE = 0.35;

    private record Move(String from, String to, double likeness) {}

    private MisnamedColumns() {}

    /** The dataset with each such column read by its values. Each file is judged alone, and the user's choices stand. */
    public static Dataset mend(Dataset dataset, TrainedFields trained, Consumer<String> warnings) {
        if (trained.signatures().isEmpty() || trained.signatures().size() > Alignment.MOST_FIELDS) {
            return dataset;
        }
        return dataset.withEachFile(file -> {
            Map<String, Move> moves = moves(file, trained);
            return file.withFields((column, use) -> {
                Move move = moves.get(use.field());
                if (move == null) {
                    return use;
                }
                warnings.accept("The column " + Wording.quote(column) + " of "
                        + file.table().name()
                        + " is named as the model's " + Wording.quote(move.from()) + ", but its values fit "
                        + Wording.quote(move.to()) + " better, so it is read as that.");
                return use.withField(move.to());
            });
        });
    }

    /** By the field that each leaves. No column moves to a field that another column keeps. */
    private static Map<String, Move> moves(ProfileFile file, TrainedFields trained) {
        Dataset sample = Dataset.of(List.of(file.select(file.table().sample(Signature.ROWS))), Work.onThreads(1));
        Map<String, Signature> values = Signature.ofFields(sample);
        Map<String, Move> moves = new LinkedHashMap<>();
        for (Move move : betterFits(values, trained)) {
            if (!isChosen(file, move.from()) && !isTaken(move.to(), moves)) {
                moves.putIfAbsent(move.from(), move);
            }
        }
        moves.values().removeIf(move -> sample.fieldIndex(move.to()) < 0 && !standsAlone(move, sample, trained));
        // The other column of a swap may fit nothing, as the towns of another region do not. It takes the place left
        // free.
        for (Move move : List.copyOf(moves.values())) {
            if (values.containsKey(move.to())
                    && !isChosen(file, move.to())
                    && !isTaken(move.from(), moves)
                    && move.likeness() >= ownLikeness(move.to(), values, trained) + LEAST_LEAD) {
                moves.putIfAbsent(move.to(), new Move(move.to(), move.from(), 0));
            }
        }
        int before;
        do {
            before = moves.size();
            moves.values().removeIf(move -> sample.fieldIndex(move.to()) >= 0 && !moves.containsKey(move.to()));
        } while (moves.size() < before);
        return moves;
    }

    /** The best first. */
    private static List<Move> betterFits(Map<String, Signature> columns, TrainedFields trained) {
        List<Move> fits = new ArrayList<>();
        columns.forEach((from, values) -> {
            if (trained.signatures().containsKey(from)) {
                double own = ownLikeness(from, columns, trained);
                trained.signatures().forEach((to, signature) -> {
                    double likeness = values.likeness(signature);
                    if (likeness >= Math.max(LEAST_IN_EXCHANGE, own + LEAST_LEAD)) {
                        fits.add(new Move(from, to, likeness));
                    }
                });
            }
        });
        fits.sort(Comparator.comparingDouble(Move::likeness).reversed());
        return fits;
    }

    private static double ownLikeness(String field, Map<String, Signature> columns, TrainedFields trained) {
        return Objects.requireNonNull(columns.get(field))
                .likeness(Objects.requireNonNull(trained.signatures().get(field)));
    }

    private static boolean isTaken(String field, Map<String, Move> moves) {
        return moves.values().stream().anyMatch(move -> move.to().equals(field));
    }

    /** A column may only be written in a new way, so to take an absent field it must have changed its type too. */
    private static boolean standsAlone(Move move, Dataset sample, TrainedFields trained) {
        FieldType type = Schema.of(sample).type(sample.fieldIndex(move.from()));
        return move.likeness() >= Alignment.LEAST_FOR_MODEL
                && type != trained.typeOf(move.from())
                && TypeKinship.areCompatible(type, trained.typeOf(move.to()));
    }

    private static boolean isChosen(ProfileFile file, String field) {
        return file.uses().stream()
                .filter(ColumnUse::isChosen)
                .anyMatch(use -> Folding.nameKey(use.field()).equals(Folding.nameKey(field)));
    }
}
