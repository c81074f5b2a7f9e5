package likeness.bench.prior;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import likeness.compare.EncodedProfiles;
import likeness.index.CandidateSearch;
import likeness.index.LinkType;
import likeness.learn.evidence.ImportanceSample;
import likeness.schema.Schema;
import likeness.score.evidence.Evidence;
import likeness.score.evidence.Survey;
import likeness.score.network.Conditioned;
import likeness.score.network.Example;
import likeness.score.network.InputSet;
import likeness.score.network.Network;
import likeness.score.network.NetworkTrainer.Lesson;
import likeness.truth.Entities;
import likeness.truth.LabelledData;
import likeness.work.Work;

/**
 * One list of the corpus, ready to be scored.
 *
 * @param family the task that it was cut from, or its synthetic scenario
 * @param descriptors what is known of the list before the glance
 * @param share how much of the fitting it gets, against the others
 */
record Study(
        String family,
        double share,
        EncodedProfiles profiles,
        LinkType linkType,
        long[] candidates,
        float[][] descriptors,
        Entities truth) {
    static Study of(
            String family,
            double share,
            LabelledData data,
            Schema schema,
            LinkType linkType,
            int searchedAs,
            Work work) {
        EncodedProfiles profiles = new EncodedProfiles(data.dataset(), schema, work);
        long[] candidates = CandidateSearch.findWithCopies(profiles, linkType, searchedAs, work);
        return new Study(
                family,
                share,
                profiles,
                linkType,
                candidates,
                Survey.of(profiles, linkType, candidates, work).beforeGlance(),
                (Entities) data.truth());
    }

    /** The descriptors after the glance. The survey is made again, since those of all lists together would fill the memory. */
    float[][] after(Network glance, Work work) {
        return Survey.of(profiles, linkType, candidates, work).after(glance);
    }

    /** The list under a prior that may still lack its later networks. */
    Evidence under(Conditioned evidence, List<Network> context) {
        return new Evidence(
                profiles,
                linkType,
                candidates,
                Optional.of(new Evidence.Adapted(evidence, descriptors[0], context, new double[0], 0)));
    }

    /** Each drawn pair as an example. Their weights make every list count alike, however many matches it has. */
    Lesson lesson(
            float[][] descriptors,
            long[] pairs,
            ImportanceSample drawn,
            IntFunction<InputSet> inputs,
            IntToDoubleFunction offset) {
        ImportanceSample fair = drawn.fairToEntities(pairs, truth);
        double matches = 5 + profiles.size() / 30.0;
        for (int i = 0; i < fair.indexes().length; i++) {
            matches += fair.targets()[i] * fair.counts()[i];
        }
        List<Example> examples = new ArrayList<>();
        for (int i = 0; i < fair.indexes().length; i++) {
            int index = fair.indexes()[i];
            examples.add(new Example(
                    inputs.apply(index).copy(), (float) offset.applyAsDouble(index), fair.targets()[i], (float)
                            (fair.counts()[i] * fair.indexes().length / matches)));
        }
        return new Lesson(descriptors, examples, examples.isEmpty() ? 0 : share);
    }
}
