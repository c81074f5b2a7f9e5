@NullMarked
package likeness.experiment.statistics;

import org.jspecify.annotations.NullMarked;
