package likeness.learn;

import java.util.EnumMap;
import java.util.Map;
import java.util.OptionalDouble;
import likeness.compare.EncodedProfiles;
import likeness.ga.Breeding;
import likeness.index.CandidateSearch;
import likeness.index.LinkType;
import likeness.learn.rules.CodedPairs;
import likeness.learn.rules.RuleEvolution;
import likeness.learn.rules.Samples;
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

    /** A run with these settings, whose list holds at most {@code usualMostRules} unless they say otherwise. */
    static RuleEvolution evolution(Samples samples, Settings settings, int usualMostRules, Work work) {
        RuleEvolution.Options options = new RuleEvolution.Options(
                settings.share(Setting.CROSSOVER_ALPHA),
                settings.share(Setting.MUTATION_CHANCE),
                settings.isOn(Setting.REFINE),
                settings.isAuto(Setting.MAX_RULES) ? usualMostRules : (int) settings.whole(Setting.MAX_RULES));
        return new RuleEvolution(samples, settings.plan(samples.attributes()), options, work);
    }

    @Override
    public Search start(Settings settings, Work work) {
        Material material = material(
                LinkTypes.worthTrying(data, settings).contains(LinkType.ALL) ? LinkType.ALL : LinkType.ACROSS, work);
        return new RuleSearch(material, evolution(material.pairs().samples(), settings, USUAL_MOST_RULES, work));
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
        private final RuleEvolution evolution;

        RuleSearch(Material material, RuleEvolution evolution) {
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
        public Found finish(Work work) {
            PairRules model = material.pairs().rules(evolution.best());
            Scoring scoring = model.score(profiles, material.candidates(), material.linkType(), work);
            return new Found(model, linkType -> scoring, OptionalDouble.of(1));
        }
    }
}
