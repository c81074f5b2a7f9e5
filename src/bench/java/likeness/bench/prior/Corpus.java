package likeness.bench.prior;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import likeness.index.LinkType;
import likeness.learn.LinkTypes;
import likeness.schema.Schema;
import likeness.store.EntityKind;
import likeness.store.FieldType;
import likeness.synthetic.Scenario;
import likeness.synthetic.SyntheticList;
import likeness.text.EnumNames;
import likeness.truth.LabelledData;
import likeness.work.Work;

/** The lists that the prior is fitted on: many cuts of each public task's training half, and synthetic lists. All is seeded. */
final class Corpus {
    private static final int CUTS_PER_TASK = 18;
    private static final int SYNTHETIC_LISTS = 3200;
    private static final double SYNTHETIC_SHARE = 0.68;
    private static final int LONGEST_CUT = 4000;
    private static final double GARBLED = 0.2;

    /** The scenarios of the few lists that are long. */
    private static final List<Scenario> LONG = List.of(
            Scenario.PEOPLE,
            Scenario.PEOPLE,
            Scenario.PEOPLE,
            Scenario.FAMILY_ONE_NAME_COLUMN,
            Scenario.HARD_PEOPLE,
            Scenario.FIRMS,
            Scenario.PRODUCTS,
            Scenario.PUBLICATIONS,
            Scenario.NAMES_ONLY,
            Scenario.TOWN_SPELLINGS);

    private Corpus() {}

    static List<Study> of(Map<String, LabelledList> tasks, Work work) {
        List<Supplier<Optional<Study>>> studies = new ArrayList<>();
        tasks.forEach((name, task) -> {
            EntityKind kind = Schema.of(task.open(work).dataset()).kind();
            for (int cut = 0; cut < CUTS_PER_TASK; cut++) {
                RandomGenerator random = new SplittableRandom(1000L * task.size() + cut);
                boolean isWhole = cut == 0;
                double share = (1 - SYNTHETIC_SHARE) / tasks.size() / (CUTS_PER_TASK + 3) * (isWhole ? 4 : 1);
                studies.add(() ->
                        study(name, kind, share, isWhole ? task : cut(task, random), isWhole, random, work.alone()));
            }
        });
        for (int seed = 0; seed < SYNTHETIC_LISTS; seed++) {
            RandomGenerator random = new SplittableRandom(seed);
            boolean isLong = seed < LONG.size();
            Scenario scenario = isLong ? LONG.get(seed) : scenario(seed);
            int rows = isLong
                    ? length(random, 40_000, isPlain(scenario.label()) ? 60_000 : 200_000)
                    : length(random, 8, longest(scenario, seed));
            double share = SYNTHETIC_SHARE / SYNTHETIC_LISTS * (isLong ? 12 : rows > 1500 ? 2 : 1);
            studies.add(() -> {
                SyntheticList list = scenario.generate(rows, random.nextLong());
                return study(
                        scenario.label(),
                        EnumNames.parse(EntityKind.class, list.entityKind()),
                        share,
                        NewContacts.in(list, random),
                        false,
                        random,
                        work.alone());
            });
        }
        return work.map("Preparing lists", studies.size(), i -> studies.get(i).get()).stream()
                .flatMap(Optional::stream)
                .toList();
    }

    /** Lists of people are what most users have, and registers are what most other short lists are like. */
    private static Scenario scenario(int seed) {
        int turn = seed % 8;
        List<Scenario> family =
                switch (turn) {
                    case 0 -> List.of(Scenario.PEOPLE);
                    case 1 ->
                        List.of(
                                Scenario.REGISTERS,
                                Scenario.SERIES,
                                Scenario.REGISTERS,
                                Scenario.SERIES,
                                Scenario.REGISTERS,
                                Scenario.SIZES_AND_FINISHES);
                    case 2, 3 -> Scenario.narrow();
                    default -> Scenario.broad();
                };
        return family.get((seed / 8 * (turn < 2 ? 1 : turn < 4 ? 2 : 4) + turn) % family.size());
    }

    private static int longest(Scenario scenario, int seed) {
        if (seed % 23 == 0) {
            return 30_000;
        }
        return scenario == Scenario.REGISTERS || scenario == Scenario.SERIES
                ? 400
                : isPlain(scenario.label()) || scenario == Scenario.QUESTIONNAIRES ? 1200 : 5000;
    }

    private static LabelledList cut(LabelledList task, RandomGenerator random) {
        LabelledList list = random.nextDouble() < 0.3 ? task.thinned(0.2, random) : task;
        list = list.withCopies(new double[] {1, 1, 1, 1, 0.4, 0.15, 0.05, 0.05, 0}[random.nextInt(9)], random);
        list = list.shortened(length(random, 80, 3 * LONGEST_CUT), random);
        list = list.size() > LONGEST_CUT ? list.shortened(LONGEST_CUT, random) : list;
        list = random.nextDouble() < 0.4 ? list.withoutColumns(0.3, random) : list;
        list = random.nextDouble() < 0.15 ? list.pooled() : list;
        return random.nextDouble() < 0.12 ? list.unnamed() : list;
    }

    /** Evenly spread on a logarithmic scale. */
    private static int length(RandomGenerator random, int least, int most) {
        return (int) Math.exp(random.nextDouble(Math.log(least), Math.log(most)));
    }

    private static Optional<Study> study(
            String family,
            EntityKind kind,
            double share,
            LabelledList list,
            boolean isWhole,
            RandomGenerator random,
            Work work) {
        if (list.size() < 4) {
            return Optional.empty();
        }
        LabelledData data = (!isWhole && !isPlain(family) && random.nextDouble() < GARBLED
                        ? Garbler.garbled(list, random)
                        : list)
                .open(work);
        // The kind says what is meant by "the same", so it must be the true one and not a guess.
        Schema schema = Schema.of(data.dataset());
        boolean isOpen = kind == EntityKind.OTHER && schema.kind() != EntityKind.PERSON;
        schema = isOpen ? schema : new Schema(kind, schema.types());
        boolean mayBeAcross = LinkTypes.toCompare(data) == LinkType.ACROSS;
        return Optional.of(Study.of(
                family,
                share,
                data,
                !isWhole && random.nextDouble() < 0.2 ? misread(schema, random) : schema,
                !isWhole && mayBeAcross && random.nextDouble() < 0.3 ? LinkType.ACROSS : LinkType.ALL,
                // Short lists, searched as sparingly as long ones are, stand in for those.
                !isWhole && random.nextDouble() < 0.25
                        ? Math.max(list.size(), length(random, 30_000, 300_000))
                        : list.size(),
                work));
    }

    /** Whether the family's answers are plain, and must stay so. */
    private static boolean isPlain(String family) {
        return Scenario.narrow().stream().map(Scenario::label).anyMatch(family::equals);
    }

    /** Types are guessed, so the prior has to cope with fields, and lists, whose type was not recognised. */
    private static Schema misread(Schema schema, RandomGenerator random) {
        return new Schema(
                random.nextBoolean() || schema.kind() == EntityKind.HOUSEHOLD ? schema.kind() : EntityKind.OTHER,
                schema.types().stream()
                        .map(type -> random.nextDouble() < 0.35 ? FieldType.PLAIN : type)
                        .toList());
    }
}
