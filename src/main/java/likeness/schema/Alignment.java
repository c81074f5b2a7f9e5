package likeness.schema;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import likeness.store.ColumnUse;
import likeness.store.Dataset;
import likeness.store.FieldType;
import likeness.store.ProfileFile;
import likeness.text.EnumNames;
import likeness.text.Folding;
import likeness.work.Work;

/** Lines up columns that hold the same thing under different names: across files, and with a model's fields. */
public final class Alignment {
    private static final double LEAST_OVERLAP = 0.04;
    private static final double LEAST_BETWEEN_FILES = 0.85;
    static final double LEAST_FOR_MODEL = 0.6;
    private static final double NAME_BONUS = 0.25;
    private static final double TYPE_BONUS = 1;
    private static final int SHORTEST_NAME = 3;
    private static final int FEWEST_WITNESSES = 5;
    private static final double LEAST_AGREEMENT = 0.1;

    /** Every column is compared with every field, so data with more of them is lined up by name alone. */
    static final int MOST_FIELDS = 500;

    /** That a column may be read under a field. */
    private record Offer(String column, String field, double score) {}

    /**
     * What is known of a file's column.
     *
     * @param isSole whether its file has no other column of its type
     */
    private record Known(
            int file, int column, ColumnSketch sketch, Signature signature, FieldType type, boolean isSole) {
        boolean hasRoleOf(Known other) {
            return type == other.type && isSole && other.isSole && TypeKinship.isSpecific(type);
        }
    }

    private Alignment() {}

    /**
     * Gives a column whose name no other file has a field that its file lacks: that of the only column of its type, or
     * of one whose name means the same, or whose values overlap most with its own. Types that rule each other out are
     * never lined up. A field that the user chose has only the columns that were given it or bear its name.
     *
     * @param namesFirst the files' numbers, those whose column names should become the fields first
     */
    public static List<ProfileFile> across(List<ProfileFile> files, List<Integer> namesFirst, Work work) {
        Set<Set<String>> fieldSets = files.stream().map(Alignment::nameKeys).collect(Collectors.toSet());
        if (fieldSets.size() < 2
                || fieldSets.stream().flatMap(Set::stream).distinct().count() > MOST_FIELDS) {
            return files;
        }
        List<SketchedFile> sketched = SketchedFile.of(files, work);
        List<ProfileFile> aligned = new ArrayList<>(files);
        Map<String, Known> earlier = new TreeMap<>();
        Set<String> chosen = files.stream()
                .flatMap(file -> file.uses().stream())
                .filter(ColumnUse::isChosen)
                .map(use -> Folding.nameKey(use.field()))
                .collect(Collectors.toSet());
        for (int file : namesFirst) {
            List<FieldType> types = typesOfColumns(files.get(file), work);
            ProfileFile named = apartFromNamesakes(files.get(file), types, earlier);
            Map<String, Known> own = known(file, named, sketched.get(file), types);
            List<Offer> offers = offers(named, own, earlier, chosen, work);
            Map<Integer, EvidentMatches> matches = new HashMap<>();
            offers.removeIf(offer -> {
                Known theirs = Objects.requireNonNull(earlier.get(offer.field()));
                int column = Objects.requireNonNull(own.get(offer.column())).column();
                return refutes(matches.computeIfAbsent(
                                theirs.file(), other -> new EvidentMatches(sketched.get(other), sketched.get(file)))
                        .of(
                                theirs.column(),
                                column,
                                files.get(file).uses().get(column).notation()));
            });
            Map<String, String> fields = choose(offers);
            aligned.set(
                    file,
                    named.withFields((column, use) -> use.withField(fields.getOrDefault(use.field(), use.field()))));
            own.forEach((field, known) -> earlier.putIfAbsent(fields.getOrDefault(field, field), known));
        }
        return aligned;
    }

    /**
     * The dataset under a model's fields. A column takes the field that its name had in training, or else that of a
     * column it is lined up with, or else the one of its type, among those that the data lacks, whose values were most
     * alike.
     */
    public static Dataset withModel(Dataset dataset, TrainedFields trained) {
        Map<String, String> byName = new HashMap<>();
        trained.names().forEach(field -> byName.put(Folding.nameKey(field), field));
        Map<String, String> byOwnName = Map.copyOf(byName);
        trained.aliases().forEach((column, field) -> byName.put(Folding.nameKey(column), field));
        Map<String, String> aliases = dataset.aliases();
        BiFunction<String, ColumnUse, Optional<String>> known = (column, use) -> {
            // Two files may use one name for different things. If they are lined up as in training, they stay so.
            boolean isAsInTraining = aliases.containsKey(column)
                    && aliases.get(column).equals(trained.aliases().get(column))
                    && byOwnName.containsKey(Folding.nameKey(use.field()));
            return Optional.ofNullable(
                    isAsInTraining
                            ? byOwnName.get(Folding.nameKey(use.field()))
                            : byName.get(Folding.nameKey(use.isChosen() ? use.field() : column)));
        };
        Map<String, String> byField = new HashMap<>();
        for (ProfileFile file : dataset.files()) {
            for (int column : file.fieldColumns()) {
                ColumnUse use = file.uses().get(column);
                known.apply(file.table().columns().get(column), use)
                        .ifPresent(field -> byField.putIfAbsent(Folding.nameKey(use.field()), field));
            }
        }
        Dataset named = dataset.withFieldNames((column, use) ->
                known.apply(column, use).orElse(byField.getOrDefault(Folding.nameKey(use.field()), use.field())));
        boolean lacksFields = trained.signatures().keySet().stream().anyMatch(field -> named.fieldIndex(field) < 0);
        return lacksFields
                        && Math.max(named.fields().size(), trained.signatures().size()) <= MOST_FIELDS
                ? bySignature(named, byName.keySet(), trained)
                : named;
    }

    private static Dataset bySignature(Dataset named, Set<String> knownKeys, TrainedFields trained) {
        List<Offer> offers = new ArrayList<>();
        Map<String, Signature> own = Signature.ofFields(named);
        Schema schema = Schema.of(named);
        for (String column : named.fields()) {
            trained.signatures().forEach((field, signature) -> {
                if (named.fieldIndex(field) < 0
                        && !knownKeys.contains(Folding.nameKey(column))
                        && trained.accepts(field, column, schema.type(named.fieldIndex(column)))) {
                    double score = signature.likeness(Objects.requireNonNull(own.get(column)));
                    offers.add(new Offer(column, field, score + nameBonus(column, field)));
                }
            });
        }
        offers.removeIf(offer -> offer.score() < LEAST_FOR_MODEL);
        Map<String, String> guessed = choose(offers);
        return named.withFieldNames((column, use) -> use.isChosen()
                ? use.field()
                : guessed.getOrDefault(named.fields().get(named.fieldIndex(use.field())), use.field()));
    }

    private static List<Offer> offers(
            ProfileFile file, Map<String, Known> own, Map<String, Known> earlier, Set<String> chosen, Work work) {
        Set<String> taken = new HashSet<>(chosen);
        taken.addAll(nameKeys(file));
        Set<String> settled =
                earlier.keySet().stream().map(Folding::nameKey).collect(Collectors.toCollection(HashSet::new));
        settled.addAll(chosen);
        List<Offer> offers = new ArrayList<>();
        own.forEach((column, mine) -> earlier.forEach((field, theirs) -> {
            if (!work.isCancelled()
                    && !settled.contains(Folding.nameKey(column))
                    && !taken.contains(Folding.nameKey(field))
                    && TypeKinship.areCompatible(mine.type(), theirs.type())) {
                double overlap = mine.sketch().overlap(theirs.sketch());
                double score = overlap < LEAST_OVERLAP
                        ? 0
                        : Math.sqrt(overlap) + mine.signature().likeness(theirs.signature()) + nameBonus(column, field);
                score += mine.hasRoleOf(theirs) ? TYPE_BONUS : 0;
                if (score >= LEAST_BETWEEN_FILES || ColumnName.of(column).agreesWith(ColumnName.of(field))) {
                    offers.add(new Offer(column, field, score));
                }
            }
        }));
        return offers;
    }

    /** Columns that next to never agree in rows that match are merely similar, as first names and surnames are. */
    private static boolean refutes(EvidentMatches.Agreement agreement) {
        return agreement.compared() >= FEWEST_WITNESSES && agreement.alike() < LEAST_AGREEMENT * agreement.compared();
    }

    /** The best offers first, each column and each field once, less those whose names say that they differ. */
    private static Map<String, String> choose(List<Offer> offers) {
        Map<String, String> chosen = new HashMap<>();
        offers.stream()
                .filter(offer -> !ColumnName.of(offer.column()).contradicts(ColumnName.of(offer.field())))
                .sorted(Comparator.comparingDouble(Offer::score).reversed())
                .forEachOrdered(offer -> {
                    if (!chosen.containsValue(offer.field())) {
                        chosen.putIfAbsent(offer.column(), offer.field());
                    }
                });
        return chosen;
    }

    /** For names like "phone" and "Phone number". */
    private static double nameBonus(String column, String field) {
        String a = Folding.nameKey(column);
        String b = Folding.nameKey(field);
        return Math.min(a.length(), b.length()) >= SHORTEST_NAME && (a.contains(b) || b.contains(a)) ? NAME_BONUS : 0;
    }

    /** The type of each column, as the file shows it on its own. */
    private static List<FieldType> typesOfColumns(ProfileFile file, Work work) {
        Dataset sample = Dataset.of(List.of(file.select(file.table().sample(Signature.ROWS))), work.quietly());
        Schema schema = Schema.of(sample);
        return IntStream.range(0, file.uses().size())
                .map(column -> sample.fieldOf(0, column))
                .mapToObj(field -> field < 0 ? FieldType.PLAIN : schema.type(field))
                .toList();
    }

    /** "Name" may hold full names in one file and family names in the next. The later gets a field of its own. */
    private static ProfileFile apartFromNamesakes(ProfileFile file, List<FieldType> types, Map<String, Known> earlier) {
        return file.withFields((column, use) -> {
            FieldType type = types.get(file.table().columns().indexOf(column));
            boolean hasNamesake = earlier.entrySet().stream()
                    .anyMatch(other -> Folding.nameKey(other.getKey()).equals(Folding.nameKey(use.field()))
                            && TypeKinship.areWholeAndPart(
                                    type, other.getValue().type()));
            return hasNamesake && !use.isChosen()
                    ? use.withField(use.field() + " (" + EnumNames.of(type).replace('-', ' ') + ")")
                    : use;
        });
    }

    private static Map<String, Known> known(
            int number, ProfileFile file, SketchedFile sketched, List<FieldType> types) {
        Map<String, Known> known = new TreeMap<>();
        for (int column : file.fieldColumns()) {
            ColumnSketch sketch = sketched.columns().get(column);
            FieldType type = types.get(column);
            known.putIfAbsent(
                    file.uses().get(column).field(),
                    new Known(
                            number, column, sketch, sketch.signature(), type, Collections.frequency(types, type) == 1));
        }
        return known;
    }

    private static Set<String> nameKeys(ProfileFile file) {
        return Arrays.stream(file.fieldColumns())
                .mapToObj(column -> Folding.nameKey(file.uses().get(column).field()))
                .collect(Collectors.toSet());
    }
}
