/** The parts of a plot: axes, curves, bars, boxes and the threshold line. */
@NullMarked
package likeness.chart.plot;

import org.jspecify.annotations.NullMarked;
