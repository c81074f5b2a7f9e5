package likeness.training;

import java.util.EnumMap;
import java.util.Map;
import likeness.ga.Breeding;
import likeness.model.Scoring;
import likeness.model.rules.PairRules;
import likeness.pairs.CandidateSearch;
import likeness.pairs.PreparedProfiles;
import likeness.pairs.Scope;
import likeness.profile.LabelledData;
import likeness.profile.LabelledPairs;
import likeness.training.rules.CodedPairs;
import likeness.training.rules.RuleEvolution;
import likeness.training.rules.Samples;
import likeness.work.Work;

/** Compares a training set's pairs label by label, once for all runs of the rules model. */
final class RuleLearner implements Learner {
    private static final int USUAL_MOST_RULES = 10;

    private record Material(Scope scope, long[] candidates, CodedPairs pairs) {}

    private final LabelledData data;
    private final PreparedProfiles profiles;
    private final Map<Scope, Material> materials = new EnumMap<>(Scope.class);

    RuleLearner(LabelledData data, Work work) {
        this.data = data;
        this.profiles = new PreparedProfiles(data.dataset(), work);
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
        Material material =
                material(Scopes.worthTrying(data, settings).contains(Scope.ALL) ? Scope.ALL : Scope.ACROSS, work);
        return new RuleSearch(material, evolution(material.pairs().samples(), settings, USUAL_MOST_RULES, work));
    }

    private synchronized Material material(Scope scope, Work work) {
        return materials.computeIfAbsent(scope, unused -> {
            long[] candidates = CandidateSearch.find(profiles, scope, work);
            long[] pairs = data.truth() instanceof LabelledPairs listed ? listed.pairs() : candidates;
            return new Material(scope, candidates, new CodedPairs(profiles, pairs, data.truth(), work));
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
            Scoring scoring = model.score(profiles, material.candidates(), material.scope(), work);
            return new Found(model, scope -> scoring, true);
        }
    }
}
