package likeness.bench;

/** Where one run of a genetic algorithm ended. */
record Outcome(double bestLoss, long evaluations) {}
