package likeness.ga;

/** A local search that improves each generation's best chromosome. */
public interface Refinement<C> {
    /** A chromosome no worse than the one given, its measure, and the passes over the data that it took. */
    record Refined<C>(C chromosome, double measure, int evaluations) {}

    Refined<C> refine(C chromosome, double measure);

    static <C> Refinement<C> none() {
        return (chromosome, measure) -> new Refined<>(chromosome, measure, 0);
    }
}
