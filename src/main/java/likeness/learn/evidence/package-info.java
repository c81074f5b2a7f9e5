/** Fits the evidence model's weights on top of the prior: to labels, or to a list's own clusters. */
@NullMarked
package likeness.learn.evidence;

import org.jspecify.annotations.NullMarked;
