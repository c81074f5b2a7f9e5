package likeness.model.evidence;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import likeness.model.Model;
import likeness.model.Scoring;
import likeness.pairs.CandidateSearch;
import likeness.pairs.PreparedProfiles;
import likeness.pairs.Scope;
import likeness.profile.Dataset;
import likeness.profile.FoldedWords;
import likeness.work.InputException;
import likeness.work.Work;

/**
 * The weights of the evidence model, by name. One that is not listed is 0.
 *
 * @param importance of each label, for people to read; scores do not depend on it
 * @param labels for each label, the weight of each {@link Gene}
 * @param profile those of the profile as a whole
 * @param words by a few bits of a frequent word's hash, what it means that only one side has it
 * @param context for each round, the weight of each {@link ContextGene}
 */
public record EvidenceModel(
        Map<String, Double> importance,
        Map<String, Map<String, Double>> labels,
        Map<String, Double> profile,
        Map<String, Double> words,
        List<Map<String, Double>> context)
        implements Model {
    public EvidenceModel {
        labels.values().forEach(weights -> byOrdinal(Gene.values(), weights));
        byOrdinal(Gene.values(), profile);
        context.forEach(weights -> byOrdinal(ContextGene.values(), weights));
        words.forEach(EvidenceModel::wordGene);
    }

    /** Names the weights of a chromosome, which is laid out for these labels, and of each round of context. */
    public static EvidenceModel of(
            List<String> labels, double[] genes, List<double[]> context, Map<String, Double> importance) {
        Genome genome = new Genome(labels.size());
        Map<String, Map<String, Double>> ofLabel = new LinkedHashMap<>();
        for (int label = 0; label < labels.size(); label++) {
            ofLabel.put(labels.get(label), byName(Gene.values(), genes, genome.indexOf(label, Gene.BOTH_PRESENT)));
        }
        Map<String, Double> words = new LinkedHashMap<>();
        for (int gene = genome.firstWordGene(); gene < genes.length; gene++) {
            if (genes[gene] != 0) {
                words.put(Integer.toString(gene - genome.firstWordGene()), genes[gene]);
            }
        }
        return new EvidenceModel(
                importance,
                ofLabel,
                byName(Gene.values(), genes, 0),
                words,
                context.stream()
                        .map(weights -> byName(ContextGene.values(), weights, 0))
                        .toList());
    }

    @Override
    public Scoring score(Dataset dataset, Scope scope, Work work) {
        // Some genes weigh all words of a profile, and an unknown column, such as an entity id, must not reach them.
        PreparedProfiles profiles = new PreparedProfiles(dataset.withOnly(importance.keySet()), work);
        return score(profiles, CandidateSearch.find(profiles, scope, work), scope, work);
    }

    public EvidenceScoring score(PreparedProfiles profiles, long[] candidates, Scope scope, Work work) {
        double[] genes = chromosome(profiles.dataset());
        EvidenceScoring scoring = EvidenceScoring.of(new Weigher(profiles, pair -> genes), candidates, scope, work);
        for (Map<String, Double> round : context) {
            scoring = scoring.withContext(byOrdinal(ContextGene.values(), round), work);
        }
        return scoring;
    }

    private double[] chromosome(Dataset dataset) {
        Genome genome = new Genome(dataset.labels().size());
        double[] genes = Arrays.copyOf(byOrdinal(Gene.values(), profile), genome.size());
        labels.forEach((name, weights) -> {
            int label = dataset.labelIndex(name);
            if (label >= 0) {
                System.arraycopy(
                        byOrdinal(Gene.values(), weights),
                        0,
                        genes,
                        genome.indexOf(label, Gene.BOTH_PRESENT),
                        Gene.COUNT);
            }
        });
        words.forEach((name, weight) -> genes[genome.firstWordGene() + wordGene(name, weight)] = weight);
        return genes;
    }

    private static Map<String, Double> byName(Enum<?>[] genes, double[] weights, int first) {
        Map<String, Double> named = new LinkedHashMap<>();
        for (Enum<?> gene : genes) {
            if (weights[first + gene.ordinal()] != 0) {
                named.put(nameOf(gene), weights[first + gene.ordinal()]);
            }
        }
        return named;
    }

    private static double[] byOrdinal(Enum<?>[] genes, Map<String, Double> named) {
        List<String> names = Arrays.stream(genes).map(EvidenceModel::nameOf).toList();
        double[] weights = new double[genes.length];
        named.forEach((name, weight) -> weights[checked(names.indexOf(name), name, weight)] = weight);
        return weights;
    }

    private static int wordGene(String name, Double weight) {
        boolean isNumber = !name.isEmpty() && name.length() <= 4 && name.chars().allMatch(FoldedWords::isDigit);
        return checked(
                isNumber && Integer.parseInt(name) < Genome.WORD_GENES ? Integer.parseInt(name) : -1, name, weight);
    }

    private static int checked(int index, String name, double weight) {
        if (index < 0) {
            throw new InputException("The evidence model has no gene \"" + name + "\".");
        }
        if (!(Math.abs(weight) <= 1e6)) {
            throw new InputException(
                    "The weight of \"" + name + "\" must be within a million of 0, not " + weight + ".");
        }
        return index;
    }

    private static String nameOf(Enum<?> gene) {
        return gene.name().toLowerCase(Locale.ROOT);
    }
}
