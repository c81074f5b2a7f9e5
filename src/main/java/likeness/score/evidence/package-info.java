/** The evidence model: a pair's features and context, the prior that reads them, and the weights that add them up. */
@NullMarked
package likeness.score.evidence;

import org.jspecify.annotations.NullMarked;
