@NullMarked
package likeness.experiment.review;

import org.jspecify.annotations.NullMarked;
