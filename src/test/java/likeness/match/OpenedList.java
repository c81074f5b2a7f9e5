package likeness.match;

import java.util.Arrays;
import java.util.List;
import likeness.cluster.Clusters;
import likeness.format.data.DataFile;
import likeness.format.data.OpenedData;
import likeness.format.table.MemorySource;
import likeness.store.Dataset;
import likeness.synthetic.HardPair;
import likeness.synthetic.Scenario;
import likeness.synthetic.SyntheticList;
import likeness.truth.Entities;
import likeness.work.Work;

/** A synthetic list as Likeness opens it. */
public record OpenedList(SyntheticList list, Dataset dataset, Entities truth) {
    public static OpenedList of(Scenario scenario, int rows, long seed) {
        SyntheticList list = scenario.generate(rows, seed);
        List<DataFile> files = list.sources().stream()
                .map(source -> DataFile.of(new MemorySource(source.name(), source.columns(), source.rows())))
                .toList();
        Dataset dataset = OpenedData.read(files, Work.onAllCores()).dataset();
        int[] entityOf = new int[dataset.size()];
        Arrays.setAll(
                entityOf, profile -> list.sources().get(dataset.fileOf(profile)).entities()[dataset.rowOf(profile)]);
        return new OpenedList(list, dataset, new Entities(entityOf));
    }

    /** The pairs that were made to be hard, and that the clusters get wrong. */
    List<HardPair> wrongIn(Clusters clusters) {
        return list.hardPairs().stream()
                .filter(pair -> clusters.together(profileOf(pair.left()), profileOf(pair.right())) != pair.match())
                .toList();
    }

    private int profileOf(HardPair.Row row) {
        return dataset.profileAt(row.source(), row.index());
    }
}
