package likeness.profile;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import likeness.work.Work;

/** Lines up columns that hold the same thing under different names: across files, and with a model's labels. */
public final class Alignment {
    private static final double LEAST_OVERLAP = 0.04;
    private static final double LEAST_BETWEEN_FILES = 0.85;
    private static final double LEAST_FOR_MODEL = 0.6;
    private static final double NAME_BONUS = 0.25;
    private static final int SHORTEST_NAME = 3;
    private static final int FEWEST_WITNESSES = 5;
    private static final double LEAST_AGREEMENT = 0.1;

    /** Every column is compared with every label, so data with more of them is lined up by name alone. */
    private static final int MOST_LABELS = 500;

    /** That a column may be read under a label. */
    private record Offer(String column, String label, double score) {}

    /** What is known of a file's column. */
    private record Known(int file, int column, ColumnSketch sketch, Signature signature) {}

    private Alignment() {}

    /**
     * Gives a column whose name no other file has the label of the column whose values overlap most with its own, or
     * whose name means the same, if
     * its file lacks that label. A label that the user chose has only the columns that were given it or bear its name.
     *
     * @param namesFirst the files' numbers, those whose column names should become the labels first
     */
    public static List<ProfileFile> across(List<ProfileFile> files, List<Integer> namesFirst, Work work) {
        Set<Set<String>> labelSets = files.stream().map(Alignment::labelKeys).collect(Collectors.toSet());
        if (labelSets.size() < 2
                || labelSets.stream().flatMap(Set::stream).distinct().count() > MOST_LABELS) {
            return files;
        }
        List<SketchedFile> sketched = SketchedFile.of(files, work);
        List<ProfileFile> aligned = new ArrayList<>(files);
        Map<String, Known> earlier = new TreeMap<>();
        Set<String> chosen = files.stream()
                .flatMap(file -> file.uses().stream())
                .filter(ColumnUse::isChosen)
                .map(use -> Folding.labelKey(use.label()))
                .collect(Collectors.toSet());
        for (int file : namesFirst) {
            Map<String, Known> own = known(file, sketched.get(file));
            List<Offer> offers = offers(files.get(file), own, earlier, chosen, work);
            Map<Integer, EvidentMatches> matches = new HashMap<>();
            offers.removeIf(offer -> {
                Known theirs = Objects.requireNonNull(earlier.get(offer.label()));
                int column = Objects.requireNonNull(own.get(offer.column())).column();
                return refutes(matches.computeIfAbsent(
                                theirs.file(), other -> new EvidentMatches(sketched.get(other), sketched.get(file)))
                        .of(
                                theirs.column(),
                                column,
                                files.get(file).uses().get(column).notation()));
            });
            Map<String, String> labels = choose(offers);
            aligned.set(
                    file,
                    files.get(file)
                            .withFacts((column, use) -> use.withLabel(labels.getOrDefault(use.label(), use.label()))));
            own.forEach((label, known) -> earlier.putIfAbsent(labels.getOrDefault(label, label), known));
        }
        return aligned;
    }

    /**
     * The dataset under a model's labels. A column takes the label that its name had in training, or else that of a
     * column it is lined up with, or else the one among those that the data lacks whose values were most alike.
     */
    public static Dataset withModel(
            Dataset dataset, Set<String> labels, Map<String, String> aliases, Map<String, Signature> signatures) {
        Map<String, String> byName = new HashMap<>();
        labels.forEach(label -> byName.put(Folding.labelKey(label), label));
        aliases.forEach((column, label) -> byName.put(Folding.labelKey(column), label));
        Map<String, String> byLabel = new HashMap<>();
        for (ProfileFile file : dataset.files()) {
            for (int column : file.factColumns()) {
                ColumnUse use = file.uses().get(column);
                String name =
                        use.isChosen() ? use.label() : file.table().columns().get(column);
                Optional.ofNullable(byName.get(Folding.labelKey(name)))
                        .ifPresent(label -> byLabel.putIfAbsent(Folding.labelKey(use.label()), label));
            }
        }
        Dataset named = dataset.relabelled((column, use) -> byName.getOrDefault(
                Folding.labelKey(use.isChosen() ? use.label() : column),
                byLabel.getOrDefault(Folding.labelKey(use.label()), use.label())));
        return Math.max(named.labels().size(), signatures.size()) > MOST_LABELS
                ? named
                : bySignature(named, byName.keySet(), signatures);
    }

    private static Dataset bySignature(Dataset named, Set<String> knownKeys, Map<String, Signature> signatures) {
        List<Offer> offers = new ArrayList<>();
        for (String column : named.labels()) {
            signatures.forEach((label, signature) -> {
                if (named.labelIndex(label) < 0 && !knownKeys.contains(Folding.labelKey(column))) {
                    double score = signature.likeness(
                            Objects.requireNonNull(named.signatures().get(column)));
                    offers.add(new Offer(column, label, score + nameBonus(column, label)));
                }
            });
        }
        offers.removeIf(offer -> offer.score() < LEAST_FOR_MODEL);
        Map<String, String> guessed = choose(offers);
        return named.relabelled((column, use) -> use.isChosen()
                ? use.label()
                : guessed.getOrDefault(named.labels().get(named.labelIndex(use.label())), use.label()));
    }

    private static List<Offer> offers(
            ProfileFile file, Map<String, Known> own, Map<String, Known> earlier, Set<String> chosen, Work work) {
        Set<String> taken = new HashSet<>(chosen);
        taken.addAll(labelKeys(file));
        Set<String> settled =
                earlier.keySet().stream().map(Folding::labelKey).collect(Collectors.toCollection(HashSet::new));
        settled.addAll(chosen);
        List<Offer> offers = new ArrayList<>();
        own.forEach((column, mine) -> earlier.forEach((label, theirs) -> {
            if (!work.isCancelled()
                    && !settled.contains(Folding.labelKey(column))
                    && !taken.contains(Folding.labelKey(label))) {
                double overlap = mine.sketch().overlap(theirs.sketch());
                double score = overlap < LEAST_OVERLAP
                        ? 0
                        : Math.sqrt(overlap) + mine.signature().likeness(theirs.signature()) + nameBonus(column, label);
                if (score >= LEAST_BETWEEN_FILES || Meaning.agree(column, label)) {
                    offers.add(new Offer(column, label, score));
                }
            }
        }));
        return offers;
    }

    /** Columns that next to never agree in rows that match are merely similar, as first names and surnames are. */
    private static boolean refutes(EvidentMatches.Agreement agreement) {
        return agreement.compared() >= FEWEST_WITNESSES && agreement.alike() < LEAST_AGREEMENT * agreement.compared();
    }

    /** The best offers first, each column and each label once, less those whose names say that they differ. */
    private static Map<String, String> choose(List<Offer> offers) {
        Map<String, String> chosen = new HashMap<>();
        offers.stream()
                .filter(offer -> !Meaning.differ(offer.column(), offer.label()))
                .sorted(Comparator.comparingDouble(Offer::score).reversed())
                .forEachOrdered(offer -> {
                    if (!chosen.containsValue(offer.label())) {
                        chosen.putIfAbsent(offer.column(), offer.label());
                    }
                });
        return chosen;
    }

    /** For names like "phone" and "Phone number". */
    private static double nameBonus(String column, String label) {
        String a = Folding.labelKey(column);
        String b = Folding.labelKey(label);
        return Math.min(a.length(), b.length()) >= SHORTEST_NAME && (a.contains(b) || b.contains(a)) ? NAME_BONUS : 0;
    }

    private static Map<String, Known> known(int number, SketchedFile sketched) {
        Map<String, Known> known = new TreeMap<>();
        for (int column : sketched.file().factColumns()) {
            ColumnSketch sketch = sketched.columns().get(column);
            known.putIfAbsent(
                    sketched.file().uses().get(column).label(), new Known(number, column, sketch, sketch.signature()));
        }
        return known;
    }

    private static Set<String> labelKeys(ProfileFile file) {
        return Arrays.stream(file.factColumns())
                .mapToObj(column -> Folding.labelKey(file.uses().get(column).label()))
                .collect(Collectors.toSet());
    }
}
