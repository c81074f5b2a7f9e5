package likeness.engine;

import it.unimi.dsi.fastutil.HashCommon;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import likeness.cluster.HardRules;
import likeness.format.data.OpenedData;
import likeness.format.data.OpenedTruth;
import likeness.format.file.Origin;
import likeness.index.LinkType;
import likeness.learn.Trainer;
import likeness.match.MatchResult;
import likeness.match.Pipeline;
import likeness.project.SetFiles;
import likeness.review.ActiveLearner;
import likeness.review.rulings.Answers;
import likeness.review.rulings.Lapse;
import likeness.review.rulings.ProfileFinder;
import likeness.review.rulings.Rulings;
import likeness.review.rulings.SpotCheck;
import likeness.schema.Schema;
import likeness.store.Dataset;
import likeness.truth.LabelledData;
import likeness.truth.Truth;
import likeness.work.InputException;
import likeness.work.Work;
import org.jspecify.annotations.Nullable;

/** A set of profiles that is open, with its truth if it has any. Safe on any thread. */
public final class ProfileSet {
    private final String name;
    private final Dataset dataset;
    private final Schema schema;
    private final Optional<Truth> truth;
    private final FileSet source;
    private final String key;
    private final ProfileFinder finder;
    private final Numbering numbering;
    private final Object learnerLock = new Object();
    private @Nullable Trainer trainer;
    private @Nullable MatchResult unaided;
    private @Nullable ActiveLearner learner;

    private ProfileSet(String name, Dataset dataset, Optional<Truth> truth, FileSet source) {
        this.name = name;
        this.dataset = dataset;
        this.schema = Schema.of(dataset);
        this.truth = truth;
        this.source = source;
        this.numbering = new Numbering(dataset, schema);
        this.finder = new ProfileFinder(dataset);
        long[] hash = {dataset.fingerprint()};
        truth.ifPresent(known -> known.forEachMatch(pair -> hash[0] += HashCommon.murmurHash3(pair + known.known())));
        this.key = HexFormat.of().toHexDigits(hash[0]);
    }

    static ProfileSet whole(FileSet source) {
        return new ProfileSet(
                source.name(), source.data().dataset(), source.truth().map(OpenedTruth::truth), source);
    }

    static ProfileSet part(FileSet source, LabelledData part, double share) {
        part.truth().requireBothClasses();
        return new ProfileSet(
                Math.round(100 * share) + "% of " + source.name(), part.dataset(), Optional.of(part.truth()), source);
    }

    public String name() {
        return name;
    }

    /** The same for the same values and truth, so that figures measured on them can be found again. */
    public String key() {
        return key;
    }

    public Dataset dataset() {
        return dataset;
    }

    /** What the profiles are taken to be when a model is learned from them. */
    public Schema schema() {
        return schema;
    }

    public Optional<Truth> truth() {
        return truth;
    }

    public Optional<LabelledData> labelled() {
        return truth.map(known -> new LabelledData(dataset, known));
    }

    /** The files as they were understood. Both halves of a split have the whole. */
    public OpenedData files() {
        return source.data();
    }

    /** The truth of the whole of {@link #files()}, as it was understood. */
    public Optional<OpenedTruth> openedTruth() {
        return source.truth();
    }

    /** What would open the same files again. */
    public SetFiles request() {
        return source.request();
    }

    /** Empty if there is no truth, or if it is a column. */
    public Optional<Origin> truthFile() {
        return source.truthFile();
    }

    /** The warnings about the files and the truth. */
    public List<String> warnings() {
        return source.warnings();
    }

    /** The one trainer for this data, so that runs and sweeps prepare it once. */
    public synchronized Trainer trainer() {
        if (trainer == null) {
            trainer = new Trainer(labelled()
                    .orElseThrow(() -> new InputException(
                            name + " has no truth to train on. Add a truth file, or give a column the role Truth.")));
        }
        return trainer;
    }

    /** The answers that this data has no place for. The first call with new rulings may be slow. */
    public List<Lapse> lapsed(Rulings rulings) {
        return Lapse.of(rulings, finder);
    }

    /** The rulings with each row remembered as it is here. */
    public Rulings renewed(Rulings rulings) {
        return rulings.renewed(finder);
    }

    SpotCheck.Tally tally(SpotCheck check, Answers answers) {
        return check.tally(answers, finder);
    }

    Numbering numbering() {
        return numbering;
    }

    /** A review of this data that starts from the rulings. */
    ReviewSession review(Rulings rulings) {
        return ReviewSession.resume(this, finder, rulings);
    }

    /** What was learned from this data alone. The first call with each new link type or "within" rule is slow. */
    MatchResult unaided(LinkType linkType, HardRules rules, Work work) {
        synchronized (learnerLock) {
            if (unaided == null
                    || unaided.model().linkType() != linkType.on(dataset)
                    || !unaided.model().rules().within().equals(rules.within())) {
                unaided = Pipeline.match(dataset, linkType.on(dataset), rules, work);
                learner = null;
            }
            unaided = unaided.ruledBy(rules, work);
            return unaided;
        }
    }

    /** What corrects {@link #unaided} by answers. The first call is slow. */
    ActiveLearner learner(LinkType linkType, HardRules rules, Work work) {
        synchronized (learnerLock) {
            MatchResult start = unaided(linkType, rules, work);
            if (learner == null) {
                learner = ActiveLearner.from(start, work);
            }
            return learner;
        }
    }

    FileSet source() {
        return source;
    }
}
