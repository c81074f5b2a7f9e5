@NullMarked
package likeness.experiment.run;

import org.jspecify.annotations.NullMarked;
