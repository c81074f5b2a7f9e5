package likeness.bench.prior;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import likeness.cluster.Clusterer;
import likeness.cluster.Clusters;
import likeness.cluster.Constraints;
import likeness.cluster.Dendrogram;
import likeness.cluster.Linkage;
import likeness.evaluate.Confusion;
import likeness.index.LinkType;
import likeness.learn.evidence.SelfTraining;
import likeness.pairs.Groups;
import likeness.schema.Schema;
import likeness.score.evidence.ContextFeature;
import likeness.score.evidence.Evidence;
import likeness.score.evidence.EvidenceScoring;
import likeness.score.evidence.Prior;
import likeness.truth.LabelledData;
import likeness.work.Work;

/** How a prior does on one task's training half, and what each of its parts adds. */
record Figures(String task, double[] values) {
    private static final List<String> TITLES =
            List.of("glance", "adapted", "context 1", "context 2", "self-trained", "rare", "clean");
    private static final double RARE = 0.05;

    static Figures of(String name, LabelledList task, Prior prior, Work work) {
        Study whole = study(task, work);
        DoubleStream.Builder values = DoubleStream.builder();
        values.add(f1(
                whole,
                EvidenceScoring.byPrior(whole.under(prior.glance().given(whole.descriptors()), List.of()), work),
                work));
        EvidenceScoring scoring = EvidenceScoring.byPrior(adapted(whole, prior, work), work);
        values.add(f1(whole, scoring, work));
        for (int round = 0; round < Prior.CONTEXT_ROUNDS; round++) {
            scoring = scoring.withContext(ContextFeature.priorAlone(), work);
            values.add(f1(whole, scoring, work));
        }
        values.add(
                Confusion.of(clusters(scoring.evidence(), work), whole.truth()).f1());
        long repeated = IntStream.range(0, whole.truth().members().count())
                .filter(entity -> whole.truth().members().size(entity) > 1)
                .count();
        Study rare = study(
                task.withCopies(RARE * whole.truth().members().count() / repeated, new SplittableRandom(1)), work);
        values.add(Confusion.of(clusters(adapted(rare, prior, work), work), rare.truth())
                .f1());
        Study clean = study(task.withCopies(0, new SplittableRandom(1)), work);
        Groups found = clusters(adapted(clean, prior, work), work).members();
        values.add((double) IntStream.range(0, found.count())
                        .filter(cluster -> found.size(cluster) == 1)
                        .count()
                / clean.profiles().size());
        return new Figures(name, values.build().toArray());
    }

    static void print(List<Figures> tasks) {
        System.out.printf("%-18s", "");
        TITLES.forEach(title -> System.out.printf("%13s", title));
        double[] means = IntStream.range(0, TITLES.size())
                .mapToDouble(i -> tasks.stream()
                        .mapToDouble(task -> task.values()[i])
                        .average()
                        .orElseThrow())
                .toArray();
        Stream.concat(tasks.stream(), Stream.of(new Figures("mean", means))).forEach(task -> {
            System.out.printf("%n%-18s", task.task());
            Arrays.stream(task.values()).forEach(value -> System.out.printf(Locale.ROOT, "%13.3f", value));
        });
        System.out.println();
    }

    private static Study study(LabelledList list, Work work) {
        LabelledData data = list.open(work);
        return Study.of(
                "",
                0,
                data,
                Schema.of(data.dataset()),
                LinkType.ALL,
                data.dataset().size(),
                work);
    }

    private static Evidence adapted(Study study, Prior prior, Work work) {
        return study.under(prior.evidence().given(study.after(prior.glance(), work)), prior.context());
    }

    /** Those that the user gets. */
    private static Clusters clusters(Evidence evidence, Work work) {
        return SelfTraining.from(evidence, work).dendrogram().cut(0.5);
    }

    private static Dendrogram cluster(Study study, EvidenceScoring scoring, Work work) {
        return new Clusterer(study.profiles().dataset(), Linkage.AVERAGE, study.linkType(), Constraints.NONE)
                .cluster(scoring, work);
    }

    private static double f1(Study study, EvidenceScoring scoring, Work work) {
        return Confusion.of(cluster(study, scoring, work).cut(0.5), study.truth())
                .f1();
    }
}
