@NullMarked
package likeness.chart.sweep;

import org.jspecify.annotations.NullMarked;
