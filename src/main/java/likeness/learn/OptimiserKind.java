package likeness.learn;

import likeness.ga.CmaEs;

/** The optimisers of weights that a user can choose. */
public enum OptimiserKind {
    /** The paper's genetic algorithm, with a choice of operators. */
    GA,
    BRKGA,
    /** Differential evolution. */
    DE,
    CMA_ES;

    /** The population that its publication advises for so many genes. */
    int usualPopulation(int genes) {
        return switch (this) {
            case GA, BRKGA -> 2 * genes;
            case DE -> 5 * genes;
            case CMA_ES -> CmaEs.usualPopulation(genes);
        };
    }
}
