/** The figures of a sweep, including those of the paper. */
@NullMarked
package likeness.chart.sweep;

import org.jspecify.annotations.NullMarked;
