package likeness.model.evidence;

/** Where each weight stands in a chromosome: the whole profile's genes, each label's, and then those of words. */
public record Genome(int labels) {
    /** The label number that stands for the whole profile. Its {@link Gene#BOTH_PRESENT} is the model's bias. */
    public static final int WHOLE_PROFILE = -1;

    /** Frequent words share this many genes, by their hash, so that a model holds no word of the training data. */
    static final int WORD_GENES = 4096;

    public int size() {
        return firstWordGene() + WORD_GENES;
    }

    public int indexOf(int label, Gene gene) {
        return (label + 1) * Gene.COUNT + gene.ordinal();
    }

    public int firstWordGene() {
        return (labels + 1) * Gene.COUNT;
    }

    /** The label of a gene, or {@link #WHOLE_PROFILE}, which the genes of words belong to as well. */
    public int labelOf(int index) {
        return index < firstWordGene() ? index / Gene.COUNT - 1 : WHOLE_PROFILE;
    }
}
