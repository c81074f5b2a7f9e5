/** The Review page: questions that teach the model, and a spot check of its links. */
@NullMarked
package likeness.ui.review;

import org.jspecify.annotations.NullMarked;
