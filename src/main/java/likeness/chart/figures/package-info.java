@NullMarked
package likeness.chart.figures;

import org.jspecify.annotations.NullMarked;
