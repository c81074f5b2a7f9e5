package likeness.format.export;

import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.objects.Object2IntOpenHashMap;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import likeness.store.CellCursor;
import likeness.store.Dataset;
import likeness.store.ProfileFile;
import likeness.store.Role;
import likeness.text.Folding;
import likeness.text.Wording;
import likeness.work.InputException;

/** One row for each cluster, with one value for each field and for each ignored column. */
final class MergedRows {
    private static final List<String> OURS = List.of("cluster_id", "profiles", "ids", "confidence");

    /** One profile's values under a field; {@code key} is the same for other spellings of them. */
    private record Candidate(String text, String key, int source) {}

    private final Dataset dataset;
    private final Survivor survivor;
    private final int preferred;
    private final List<String> fields = new ArrayList<>();
    private final int[][] placeOf;

    MergedRows(Dataset dataset, Survivor survivor) {
        this.dataset = dataset;
        this.survivor = survivor;
        this.preferred = dataset.sources().indexOf(survivor.source());
        if (survivor.rule() == Survivor.Rule.PREFERRED_SOURCE && preferred < 0) {
            throw new InputException("There is no source " + Wording.quote(survivor.source()) + ". The sources are "
                    + Wording.quoteAll(dataset.sources()) + ".");
        }
        Map<String, Integer> placeOfKey = new HashMap<>();
        this.placeOf =
                dataset.files().stream().map(file -> places(file, placeOfKey)).toArray(int[][]::new);
    }

    List<String> names() {
        return OriginalColumns.after(OURS, fields);
    }

    List<Object> row(int clusterId, int[] members, double confidence) {
        List<List<Candidate>> candidates = Stream.<List<Candidate>>generate(ArrayList::new)
                .limit(fields.size())
                .toList();
        List<String> ids = new ArrayList<>();
        IntArrays.quickSort(
                members,
                (a, b) -> dataset.fileOf(a) == dataset.fileOf(b)
                        ? dataset.rowOf(a) - dataset.rowOf(b)
                        : dataset.fileOf(a) - dataset.fileOf(b));
        for (int profile : members) {
            String source = dataset.sources().size() > 1 ? dataset.sources().get(dataset.sourceOf(profile)) + ":" : "";
            ids.add(source + dataset.id(profile));
            Candidate[] own = candidates(profile);
            for (int place = 0; place < own.length; place++) {
                if (own[place] != null) {
                    candidates.get(place).add(own[place]);
                }
            }
        }
        List<Object> cells = new ArrayList<>(
                List.of(clusterId, members.length, String.join(OriginalColumns.BETWEEN_VALUES, ids), confidence));
        candidates.forEach(values -> cells.add(choose(values)));
        return cells;
    }

    private int[] places(ProfileFile file, Map<String, Integer> placeOfKey) {
        return file.uses().stream()
                .mapToInt(use -> use.role() != Role.FACT && use.role() != Role.IGNORED
                        ? -1
                        : placeOfKey.computeIfAbsent(Folding.nameKey(use.field()), unused -> {
                            fields.add(use.field());
                            return fields.size() - 1;
                        }))
                .toArray();
    }

    private Candidate[] candidates(int profile) {
        Candidate[] own = new Candidate[fields.size()];
        ProfileFile file = dataset.files().get(dataset.fileOf(profile));
        CellCursor cells = new CellCursor();
        for (cells.moveTo(file.table(), dataset.rowOf(profile)); cells.next(); ) {
            int place = placeOf[dataset.fileOf(profile)][cells.column()];
            if (place >= 0 && !cells.isBlank()) {
                String text = cells.text();
                String key =
                        Folding.fold(file.uses().get(cells.column()).notation().standard(text));
                own[place] = own[place] == null
                        ? new Candidate(text, key, dataset.sourceOf(profile))
                        : new Candidate(
                                own[place].text() + OriginalColumns.BETWEEN_VALUES + text,
                                own[place].key() + key,
                                own[place].source());
            }
        }
        return own;
    }

    private String choose(List<Candidate> values) {
        if (values.size() < 2) {
            return values.isEmpty() ? "" : values.get(0).text();
        }
        Object2IntOpenHashMap<String> ofKey = new Object2IntOpenHashMap<>();
        Object2IntOpenHashMap<String> ofText = new Object2IntOpenHashMap<>();
        for (Candidate value : values) {
            ofKey.addTo(value.key(), 1);
            ofText.addTo(value.text(), 1);
        }
        Comparator<Candidate> longest =
                Comparator.comparingInt(value -> value.text().strip().length());
        Comparator<Candidate> commonest = Comparator.comparingInt(value -> ofKey.getInt(value.key()));
        Comparator<Candidate> first =
                switch (survivor.rule()) {
                    case COMMONEST -> commonest;
                    case LONGEST -> longest;
                    case PREFERRED_SOURCE -> Comparator.comparing(value -> value.source() == preferred);
                };
        return Collections.max(
                        values,
                        first.thenComparing(commonest)
                                .thenComparingInt(value -> ofText.getInt(value.text()))
                                .thenComparing(longest)
                                .thenComparing(Candidate::text, Comparator.reverseOrder()))
                .text();
    }
}
