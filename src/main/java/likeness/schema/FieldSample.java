package likeness.schema;

import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import likeness.store.Dataset;
import likeness.store.FieldType;
import likeness.store.FieldValueCursor;
import likeness.store.ProfileFile;
import likeness.text.FoldedWords;
import likeness.text.Notation;

/** A field's name, and what a sample of its values is like. */
final class FieldSample {
    private static final int PROFILES = 600;
    private static final int FEWEST_OF_A_FILE = 50;

    /** Values are counted in the whole sample; only so many are read for their traits. */
    private static final int VALUES_READ = 80;

    private static final int LONGEST_READ = 160;
    private static final int MOST_CATEGORIES = 40;

    /** A repeat is far rarer in a sample than in the list, so it is looked for among this many profiles. */
    private static final int SEARCHED_FOR_REPEAT = 100_000;

    private final Dataset dataset;
    private final int field;
    private final List<String> values = new ArrayList<>();
    private final LongSet distinct = new LongOpenHashSet();
    private final int[] withTrait = new int[Trait.values().length];
    private final Set<Integer> files = new HashSet<>();
    private ColumnName name;
    private Notation notation = Notation.PLAIN;
    private Optional<FieldType> chosen = Optional.empty();
    private int read;
    private int searchedTo;
    private int profiles;

    /** The numbers, years and years of dates among the values read, in order. */
    private double[] numbers = new double[0];

    private FieldSample(Dataset dataset, int field) {
        this.dataset = dataset;
        this.field = field;
        this.name = ColumnName.of(dataset.fields().get(field));
    }

    /** One for each field. Profiles are numbered by a hash, so the first are a fair sample. */
    static List<FieldSample> of(Dataset dataset) {
        List<FieldSample> samples = new ArrayList<>();
        for (int field = 0; field < dataset.fields().size(); field++) {
            samples.add(new FieldSample(dataset, field));
        }
        int[] wanted = new int[dataset.files().size()];
        int[] sampled = new int[wanted.length];
        int allWanted = 0;
        for (int file = 0; file < wanted.length; file++) {
            ProfileFile columns = dataset.files().get(file);
            wanted[file] = Math.min(columns.table().size(), Math.max(FEWEST_OF_A_FILE, PROFILES / wanted.length));
            allWanted += wanted[file];
            for (int column = 0; column < columns.uses().size(); column++) {
                if (dataset.fieldOf(file, column) >= 0) {
                    samples.get(dataset.fieldOf(file, column)).addColumn(file, column);
                }
            }
        }
        FieldValueCursor cursor = new FieldValueCursor(dataset);
        FoldedWords buffer = new FoldedWords();
        for (int profile = 0; allWanted > 0 && profile < dataset.size(); profile++) {
            // Identical profiles are adjacent, and a long run of them would fill the sample.
            boolean isThirdCopy = profile >= 2 && dataset.fingerprint(profile) == dataset.fingerprint(profile - 2);
            if (!isThirdCopy && wanted[dataset.fileOf(profile)]-- > 0) {
                allWanted--;
                sampled[dataset.fileOf(profile)]++;
                for (cursor.moveTo(profile); cursor.next(); ) {
                    FieldSample sample = samples.get(cursor.field());
                    sample.values.add(cursor.written().strip());
                    sample.distinct.add(hash(cursor, buffer));
                    sample.searchedTo = profile + 1;
                }
            }
        }
        for (FieldSample sample : samples) {
            sample.files.forEach(file -> sample.profiles += sampled[file]);
            sample.readValues();
        }
        return samples;
    }

    ColumnName name() {
        return name;
    }

    /** The type that the user gave to the first of its columns that has one. */
    Optional<FieldType> chosen() {
        return chosen;
    }

    boolean isEmpty() {
        return read == 0;
    }

    boolean isInOneFile() {
        return files.size() == 1;
    }

    boolean sharesFileWith(FieldSample other) {
        return other != this && !Collections.disjoint(files, other.files);
    }

    /** The share of the values that have the trait. */
    double share(Trait trait) {
        return (double) withTrait[trait.ordinal()] / Math.max(1, read);
    }

    /** From near 0, where all values are the same, to 1, where all differ. */
    double variety() {
        return (double) distinct.size() / Math.max(1, values.size());
    }

    /** The share of the profiles that have a value, in the files that have the field. */
    double filled() {
        return Math.min(1, (double) values.size() / Math.max(1, profiles));
    }

    int distinctValues() {
        return distinct.size();
    }

    /** Whether a few values keep coming back. */
    boolean hasFewValues() {
        return distinct.size() <= MOST_CATEGORIES
                && distinct.size() * distinct.size() <= 3 * values.size()
                && variety() <= 0.5;
    }

    /** The number or year below which this share of them lies; NaN if there are none. */
    double quantile(double share) {
        return numbers.length == 0 ? Double.NaN : numbers[(int) Math.round(share * (numbers.length - 1))];
    }

    /** Whether the values end in numbers that lie about as close together as those of the rows do. */
    boolean countsRows() {
        return share(Trait.HAS_DIGIT) == 1
                && share(Trait.WHOLE_NUMBER) + share(Trait.CODE) >= 1
                && filled() == 1
                && numbers.length == read
                && quantile(1) - quantile(0) <= 2.0 * dataset.size();
    }

    /** Whether some value is found in two profiles. */
    boolean repeats() {
        boolean repeats = variety() < 1;
        FieldValueCursor cursor = new FieldValueCursor(dataset);
        FoldedWords buffer = new FoldedWords();
        int end = Math.min(dataset.size(), searchedTo + SEARCHED_FOR_REPEAT);
        for (int profile = searchedTo; profile < end && !repeats; profile++) {
            for (cursor.moveTo(profile); cursor.next(); ) {
                repeats |= cursor.field() == field && distinct.contains(hash(cursor, buffer));
            }
        }
        return repeats;
    }

    private static long hash(FieldValueCursor value, FoldedWords buffer) {
        value.foldInto(buffer);
        return buffer.hash();
    }

    private void addColumn(int file, int column) {
        ProfileFile columns = dataset.files().get(file);
        files.add(file);
        if (name.meanings().isEmpty()) {
            name = ColumnName.of(columns.table().columns().get(column));
        }
        if (chosen.isEmpty()) {
            chosen = columns.uses().get(column).type();
        }
        if (notation == Notation.PLAIN) {
            notation = columns.uses().get(column).notation();
        }
    }

    private void readValues() {

        read = Math.min(values.size(), VALUES_READ);
        double[] found = new double[read];
        int count = 0;
        for (int i = 0; i < read; i++) {
            String written = values.get(i * values.size() / read);
            String value = notation.standard(written.substring(0, Math.min(written.length(), LONGEST_READ)));
            Words words = new Words(value);
            Set<Trait> traits = EnumSet.noneOf(Trait.class);
            ShapeTraits.find(value, words, traits);
            WordTraits.find(value, words, traits);
            for (Trait trait : traits) {
                withTrait[trait.ordinal()]++;
            }
            found[count] = ShapeTraits.number(numberIn(value, traits));
            count += Double.isNaN(found[count]) ? 0 : 1;
        }
        numbers = Arrays.copyOf(found, count);
        Arrays.sort(numbers);
    }

    /** A date's year, the digits that end a code, or else the whole value. */
    private static String numberIn(String value, Set<Trait> traits) {
        if (traits.contains(Trait.DATE)) {
            return value.substring(0, Math.min(value.length(), "1971".length()));
        }
        int start = value.length();
        while (start > 0 && Character.isDigit(value.charAt(start - 1))) {
            start--;
        }
        return traits.contains(Trait.CODE) && !traits.contains(Trait.NUMBER) ? value.substring(start) : value;
    }
}
