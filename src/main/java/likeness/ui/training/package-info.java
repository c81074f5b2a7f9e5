/** The Training page: the list of runs, and charts of how each one learned. */
@NullMarked
package likeness.ui.training;

import org.jspecify.annotations.NullMarked;
