/** The figures of data, training, evaluation and results. */
@NullMarked
package likeness.chart.figures;

import org.jspecify.annotations.NullMarked;
