package likeness.format.data;

import it.unimi.dsi.fastutil.objects.Object2IntOpenHashMap;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import likeness.store.Dataset;
import likeness.store.Role;
import likeness.store.Table;
import likeness.text.Blanks;
import likeness.text.Wording;
import likeness.truth.Entities;
import likeness.work.InputException;

/** Reads truth that names each profile's entity. A profile with a blank entity, or none, is unknown. */
final class EntityTruth {
    private final Object2IntOpenHashMap<String> numbers = new Object2IntOpenHashMap<>();
    private final List<String> names = new ArrayList<>();
    private final int[] entityOf;

    private EntityTruth(Dataset dataset) {
        entityOf = new int[dataset.size()];
        Arrays.fill(entityOf, Entities.NONE);
    }

    static OpenedTruth ofColumn(OpenedData data) {
        if (!data.hasTruthColumn()) {
            throw new InputException(
                    "There is no truth. Give a truth file, or name the column that holds each profile's entity.");
        }
        Dataset dataset = data.dataset();
        EntityTruth truth = new EntityTruth(dataset);
        int[] columns = dataset.files().stream()
                .mapToInt(file -> file.columnOf(Role.TRUTH))
                .toArray();
        Arrays.setAll(truth.entityOf, profile -> {
            int file = dataset.fileOf(profile);
            return truth.number(dataset.files().get(file).table().cell(dataset.rowOf(profile), columns[file]));
        });
        return truth.opened(data, "Entities, from a column");
    }

    static OpenedTruth ofTable(Table table, int id, int entity, int source, Ids ids, OpenedData data) {
        EntityTruth truth = new EntityTruth(data.dataset());
        int[] lineOf = new int[truth.entityOf.length];
        for (int row = 0; row < table.size(); row++) {
            int line = table.line(row);
            int named = source < 0 ? -1 : ids.source(table.cell(row, source).strip());
            int profile = ids.find(table.cell(row, id).strip(), named, () -> Wording.place(table.name(), line));
            int number = truth.number(table.cell(row, entity));
            int earlier = truth.entityOf[profile];
            if (earlier == Entities.NONE) {
                truth.entityOf[profile] = number;
                lineOf[profile] = line;
            } else if (number != earlier && number != Entities.NONE) {
                throw new InputException(table.name() + " gives the id "
                        + Wording.quote(data.dataset().id(profile)) + " two entities, on lines " + lineOf[profile]
                        + " and " + line + ".");
            }
        }
        return truth.opened(data, "Entities");
    }

    private int number(String cell) {
        // 12, 12.0 and the full-width １２ are one entity.
        String typed = Normalizer.normalize(cell, Normalizer.Form.NFKC).strip();
        String name = typed.endsWith(".0") ? typed.replaceFirst("^(-?\\d+)\\.0$", "$1") : typed;
        if (name.equals("-1") || (!numbers.containsKey(name) && Blanks.isBlank(name))) {
            return Entities.NONE;
        }
        int number = numbers.computeIfAbsent(name, unused -> names.size());
        if (number == names.size()) {
            names.add(name);
        }
        return number;
    }

    /** Renumbers the entities in the order of the profiles, so that the order of the truth's rows changes nothing. */
    private OpenedTruth opened(OpenedData data, String form) {
        int[] renumbered = new int[names.size()];
        Arrays.fill(renumbered, Entities.NONE);
        List<String> ordered = new ArrayList<>(names.size());
        for (int profile = 0; profile < entityOf.length; profile++) {
            int entity = entityOf[profile];
            if (entity != Entities.NONE) {
                if (renumbered[entity] == Entities.NONE) {
                    renumbered[entity] = ordered.size();
                    ordered.add(names.get(entity));
                }
                entityOf[profile] = renumbered[entity];
            }
        }
        return new OpenedTruth(data, new Entities(entityOf), form, ordered, List.of());
    }
}
