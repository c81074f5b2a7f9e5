@NullMarked
package likeness.experiment.sweep;

import org.jspecify.annotations.NullMarked;
