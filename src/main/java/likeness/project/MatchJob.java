package likeness.project;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import likeness.cluster.HardRules;
import likeness.format.file.Origin;
import likeness.index.LinkType;
import likeness.lab.run.Run;
import likeness.learn.Model;
import likeness.learn.Setting;
import likeness.learn.Settings;
import likeness.review.rulings.Rulings;
import likeness.review.rulings.SpotCheck;

/**
 * What to do with a set of profiles: the analyst's whole job, as {@code match}, {@code run}, the window and the library
 * all describe it. A {@link Project} holds one beside its data.
 *
 * @param rulings the user's answers and rules
 * @param spotCheck the pairs that were drawn to measure the result; their verdicts are among the rulings
 * @param ids the cluster ids that the result continues
 * @param idsOfOtherSet in a project with a training and a test set, those of the one that is not being matched
 * @param exports written in this order
 */
public record MatchJob(
        ModelChoice model,
        Clustering clustering,
        Rulings rulings,
        SpotCheck spotCheck,
        IdHistory ids,
        IdHistory idsOfOtherSet,
        List<Export> exports) {
    /** Learns from the data alone, and writes nothing. */
    public static final MatchJob PLAIN = new MatchJob(
            ModelChoice.FROM_DATA,
            Clustering.AS_THE_MODEL,
            Rulings.NONE,
            SpotCheck.NONE,
            IdHistory.NONE,
            IdHistory.NONE,
            List.of());

    public MatchJob {
        exports = List.copyOf(exports);
    }

    /** The rules of a given model join the job's. */
    public MatchJob withModel(ModelChoice other) {
        return new MatchJob(other, clustering, rulings, spotCheck, ids, idsOfOtherSet, exports)
                .withMoreRules(
                        other instanceof ModelChoice.Given given ? given.model().rules() : HardRules.NONE);
    }

    public MatchJob withMoreRules(HardRules more) {
        return withRulings(rulings.withRules(rulings.rules().and(more)));
    }

    public MatchJob withClustering(Clustering other) {
        return new MatchJob(model, other, rulings, spotCheck, ids, idsOfOtherSet, exports);
    }

    public MatchJob withRulings(Rulings other) {
        return new MatchJob(model, clustering, other, spotCheck, ids, idsOfOtherSet, exports);
    }

    public MatchJob withSpotCheck(SpotCheck other) {
        return new MatchJob(model, clustering, rulings, other, ids, idsOfOtherSet, exports);
    }

    public MatchJob withExports(List<Export> other) {
        return new MatchJob(model, clustering, rulings, spotCheck, ids, idsOfOtherSet, other);
    }

    public MatchJob withIds(IdHistory other) {
        return new MatchJob(model, clustering, rulings, spotCheck, other, idsOfOtherSet, exports);
    }

    /** The same job for a project's other set, which has cluster ids of its own. */
    public MatchJob forOtherSet() {
        return new MatchJob(
                model, clustering, rulings, spotCheck, /* ids= */ idsOfOtherSet, /* idsOfOtherSet= */ ids, exports);
    }

    /** For newer files in the place of older ones: a rule that prefers a file's values now prefers its successor's. */
    public MatchJob replacing(Map<Origin, Origin> newer) {
        Map<String, String> names = new HashMap<>();
        newer.forEach((old, successor) -> names.put(old.name(), successor.name()));
        return withExports(
                exports.stream().map(export -> export.renaming(names)).toList());
    }

    /** With one more export, in the place of any earlier one to the same file. */
    public MatchJob remembering(Export export) {
        return withExports(Stream.concat(
                        exports.stream().filter(old -> !old.place().equals(export.place())), Stream.of(export))
                .toList());
    }

    /** With the model and the clustering that a project's current run, settings and threshold stand for. The rules stay the job's. */
    public MatchJob following(Optional<Run> current, Settings settings, double threshold) {
        boolean isLearned =
                current.map(run -> run.origin() == Run.Origin.LEARNED).orElse(true);
        Optional<Model> shown = current.map(run -> run.model().withRules(HardRules.NONE));
        Clustering chosen = new Clustering(
                shown.filter(own -> own.threshold() != threshold).map(own -> threshold),
                shown.map(Model::linkage),
                isLearned && !settings.isAuto(Setting.LINKS)
                        ? Optional.of(settings.choice(Setting.LINKS, LinkType.class))
                        : Optional.empty());
        return withModel(isLearned ? new ModelChoice.FromData(shown) : new ModelChoice.Given(shown.orElseThrow()))
                .withClustering(chosen);
    }
}
