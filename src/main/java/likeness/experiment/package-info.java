/** Models put to work: matching, runs, sweeps and review. */
@NullMarked
package likeness.experiment;

import org.jspecify.annotations.NullMarked;
