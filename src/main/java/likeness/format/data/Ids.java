package likeness.format.data;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.text.Normalizer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import likeness.store.Dataset;
import likeness.store.ProfileFile;
import likeness.store.Role;
import likeness.store.Table;
import likeness.text.FoldedWords;
import likeness.text.Wording;
import likeness.work.InputException;
import likeness.work.Work;
import org.jspecify.annotations.Nullable;

/** Finds the profiles that a truth file or a list of pairs names. */
final class Ids {
    private static final Pattern WHOLE_NUMBER = Pattern.compile("0{0,20}(\\d+)(\\.0)?");

    private final Dataset dataset;
    private final List<Optional<ColumnIndex>> indexes;
    private final Map<String, Integer> sourceOfName = new HashMap<>();
    private @Nullable Map<String, IntList> byRespelling;

    Ids(Dataset dataset, Work work) {
        this.dataset = dataset;
        this.indexes = dataset.files().stream().map(file -> index(file, work)).toList();
    }

    /** Refuses a file in which a row has no id, or two rows of one source have the same. */
    static void check(ProfileFile file, Work work) {
        Optional<ColumnIndex> found = index(file, work).filter(index -> !index.isUnique());
        if (found.isEmpty()) {
            return;
        }
        ColumnIndex index = found.get();
        Table table = file.table();
        String cure = " If " + Wording.quote(table.columns().get(file.columnOf(Role.ID)))
                + " is not the id of a row, ignore it or choose another id column.";
        if (index.firstEmpty() != ColumnIndex.NONE) {
            throw new InputException(
                    Wording.place(table.name(), table.line(index.firstEmpty())) + " has no id." + cure);
        }
        int source = file.columnOf(Role.SOURCE);
        for (int row : index.repeated()) {
            int other = index.next(row);
            for (int steps = 0; other != ColumnIndex.NONE && steps < Dataset.MAX_SOURCES; steps++) {
                if (table.cell(row, source)
                        .strip()
                        .equals(table.cell(other, source).strip())) {
                    throw new InputException(table.name() + " has the id " + Wording.quote(file.id(row))
                            + " twice, on lines " + table.line(row) + " and " + table.line(other) + "." + cure);
                }
                other = index.next(other);
            }
        }
    }

    Dataset dataset() {
        return dataset;
    }

    /** Every profile with the id, whatever its source. */
    IntList withId(String id) {
        IntList profiles = new IntArrayList(2);
        for (int file = 0; file < indexes.size(); file++) {
            Optional<ColumnIndex> index = indexes.get(file);
            int row = index.isPresent() ? index.get().first(id) : rowNumbered(id, file);
            while (row != ColumnIndex.NONE) {
                profiles.add(dataset.profileAt(file, row));
                row = index.isPresent() ? index.get().next(row) : ColumnIndex.NONE;
            }
        }
        if (profiles.isEmpty() && id.startsWith("'")) {
            // The apostrophe that an export puts before what looks like a formula.
            return withId(id.replaceFirst("^'+", ""));
        }
        if (profiles.isEmpty() && !respelled(id).equals(id)) {
            return withId(respelled(id));
        }
        if (profiles.isEmpty()
                && (id.contains("://") || WHOLE_NUMBER.matcher(id).matches())) {
            profiles.addAll(byRespelling().getOrDefault(id, IntList.of()));
        }
        return profiles;
    }

    /**
     * The one profile with the id, in the given source unless that is -1. An error message starts with {@code place}.
     */
    int find(String id, int source, Supplier<String> place) {
        IntList profiles = withId(id);
        if (source >= 0) {
            profiles.removeIf(profile -> dataset.sourceOf(profile) != source);
        }
        if (profiles.size() == 1) {
            return profiles.getInt(0);
        }
        if (profiles.isEmpty()) {
            throw new InputException(place.get() + " names the id " + Wording.quote(id) + ", which is not in "
                    + (source < 0
                            ? String.join(
                                    " or ",
                                    dataset.files().stream()
                                            .map(file -> file.table().name())
                                            .toList())
                            : dataset.sources().get(source))
                    + "."
                    + (indexes.contains(Optional.<ColumnIndex>empty())
                            ? " A file with no id column has its rows numbered from 1; name the id column if it has one."
                            : ""));
        }
        throw new InputException(place.get() + " names the id " + Wording.quote(id)
                + ", which several sources have. Say which in a source column (left_source and right_source for pairs): "
                + Wording.quoteAll(dataset.sources()) + ".");
    }

    /** The source of this name, with or without its folder and extension, or -1. */
    int source(String name) {
        return sourceOfName.computeIfAbsent(name, unused -> {
            int exact = dataset.sources().indexOf(name);
            List<String> stems = dataset.sources().stream().map(Ids::stem).toList();
            int first = stems.indexOf(stem(name));
            return exact >= 0 || first != stems.lastIndexOf(stem(name)) ? exact : first;
        });
    }

    /** Whether some id stands for several profiles. */
    boolean repeat() {
        return IntStream.range(0, dataset.size())
                .anyMatch(profile -> withId(dataset.id(profile)).size() > 1);
    }

    /**
     * The id as other programs leave it. Spreadsheets drop a number's leading zeros, data frames add {@code .0}, East
     * Asian keyboards type full-width digits, and Duke leaves the commas out of web addresses.
     */
    private static String respelled(String id) {
        Matcher number = WHOLE_NUMBER.matcher(Normalizer.normalize(id, Normalizer.Form.NFKC));
        return number.matches() ? number.group(1) : id.contains("://") ? id.replace(",", "") : id;
    }

    /** The profiles whose ids {@link #respelled} changes. */
    private Map<String, IntList> byRespelling() {
        if (byRespelling == null) {
            byRespelling = new HashMap<>();
            for (int profile = 0; profile < dataset.size(); profile++) {
                String id = dataset.id(profile);
                if (!respelled(id).equals(id)) {
                    byRespelling
                            .computeIfAbsent(respelled(id), unused -> new IntArrayList())
                            .add(profile);
                }
            }
        }
        return byRespelling;
    }

    private int rowNumbered(String id, int file) {
        boolean isNumber = !id.isEmpty() && id.length() < 10 && id.chars().allMatch(FoldedWords::isDigit);
        int row = isNumber ? Integer.parseInt(id) - 1 : ColumnIndex.NONE;
        return row < dataset.files().get(file).table().size() ? row : ColumnIndex.NONE;
    }

    private static Optional<ColumnIndex> index(ProfileFile file, Work work) {
        int column = file.columnOf(Role.ID);
        return column < 0 ? Optional.empty() : Optional.of(new ColumnIndex(file.table(), column, work));
    }

    private static String stem(String name) {
        return Columns.key(name.substring(Math.max(name.lastIndexOf('/'), name.lastIndexOf('\\')) + 1)
                .replaceFirst("\\.\\p{Alpha}{3,6}$", ""));
    }
}
