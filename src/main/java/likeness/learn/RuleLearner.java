package likeness.learn;

import java.util.EnumMap;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.function.DoubleSupplier;
import likeness.compare.EncodedProfiles;
import likeness.ga.Breeding;
import likeness.index.CandidateSearch;
import likeness.index.LinkType;
import likeness.learn.rules.CodedPairs;
import likeness.learn.rules.RuleBreeding;
import likeness.schema.Schema;
import likeness.score.Scoring;
import likeness.score.rules.PairRules;
import likeness.truth.LabelledData;
import likeness.truth.LabelledPairs;
import likeness.work.Work;

/** Compares a training set's pairs field by field, once for all runs of the rules model. */
final class RuleLearner implements Learner {
    private static final int USUAL_MOST_RULES = 10;

    private record Material(LinkType linkType, long[] candidates, CodedPairs pairs) {}

    private final LabelledData data;
    private final EncodedProfiles profiles;
    private final Map<LinkType, Material> materials = new EnumMap<>(LinkType.class);

    RuleLearner(LabelledData data, Work work) {
        this.data = data;
        this.profiles = new EncodedProfiles(data.dataset(), Schema.plain(data.dataset()), work);
    }

    @Override
    public Search start(Settings settings, Work work) {
        Material material = material(
                LinkTypes.worthTrying(data, settings).contains(LinkType.ALL) ? LinkType.ALL : LinkType.ACROSS, work);
        return new RuleSearch(
                material,
                new Optimisers(settings, work.plugins())
                        .ofRules(material.pairs().samples(), USUAL_MOST_RULES, work));
    }

    private synchronized Material material(LinkType linkType, Work work) {
        return materials.computeIfAbsent(linkType, unused -> {
            long[] candidates = CandidateSearch.find(profiles, linkType, work);
            long[] pairs = data.truth() instanceof LabelledPairs listed ? listed.pairs() : candidates;
            return new Material(linkType, candidates, new CodedPairs(profiles, pairs, data.truth(), work));
        });
    }

    private final class RuleSearch implements Search {
        private final Material material;
        private final RuleBreeding evolution;

        RuleSearch(Material material, RuleBreeding evolution) {
            this.material = material;
            this.evolution = evolution;
        }

        @Override
        public Breeding breeding() {
            return evolution;
        }

        @Override
        public Map<String, Double> importance() {
            return material.pairs().importance(evolution.best());
        }

        @Override
        public DoubleSupplier lossOn(LabelledData heldBack, Work work) {
            return new HeldBackLoss(
                    () -> material.pairs().rules(evolution.best()), heldBack, material.linkType(), work);
        }

        @Override
        public Found finish(Work work) {
            PairRules model = material.pairs().rules(evolution.best());
            Scoring scoring = model.score(profiles, material.candidates(), material.linkType(), work);
            return new Found(model, linkType -> scoring, OptionalDouble.of(1));
        }
    }
}
