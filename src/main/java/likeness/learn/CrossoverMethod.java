package likeness.learn;

/** The crossovers of weights that a user can choose. */
enum CrossoverMethod {
    ARITHMETIC,
    UNIFORM,
    BLEND
}
