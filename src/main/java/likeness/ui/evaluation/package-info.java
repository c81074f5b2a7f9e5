/** The Evaluation page: a model measured against the truth, and the pairs that it gets wrong. */
@NullMarked
package likeness.ui.evaluation;

import org.jspecify.annotations.NullMarked;
