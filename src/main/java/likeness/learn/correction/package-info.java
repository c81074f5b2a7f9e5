/** Corrects the evidence model by a few answers, as a Bayesian posterior, and finds the pairs most worth asking about. */
@NullMarked
package likeness.learn.correction;

import org.jspecify.annotations.NullMarked;
