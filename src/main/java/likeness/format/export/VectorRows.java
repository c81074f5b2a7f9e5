package likeness.format.export;

import java.util.ArrayList;
import java.util.List;
import likeness.format.data.ListedPairs;
import likeness.format.table.Sink;
import likeness.score.Scoring;
import likeness.score.VectorTable;
import likeness.store.Dataset;
import likeness.work.InputException;
import likeness.work.Work;

/** The cosine model's vectors as a table: a row for each value that either profile of a pair holds. */
public final class VectorRows {
    private static final List<String> COLUMNS =
            List.of("left_id", "right_id", "value", "left_label", "left_weight", "right_label", "right_weight");

    private VectorRows() {}

    public static void write(Sink sink, Dataset dataset, Scoring scoring, ListedPairs pairs, Work work) {
        List<List<Object>> rows = new ArrayList<>();
        for (int i = 0; i < pairs.size(); i++) {
            int left = pairs.left()[i];
            int right = pairs.right()[i];
            VectorTable table = scoring.vectors(left, right)
                    .orElseThrow(() ->
                            new InputException("Only the cosine model has vectors. Train one with --kind cosine."));
            for (VectorTable.Dimension at : table.dimensions()) {
                rows.add(List.of(
                        dataset.id(left),
                        dataset.id(right),
                        at.value(),
                        at.left().field(),
                        at.left().weight(),
                        at.right().field(),
                        at.right().weight()));
            }
        }
        sink.write(COLUMNS, rows, work);
    }
}
