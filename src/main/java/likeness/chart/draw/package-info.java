@NullMarked
package likeness.chart.draw;

import org.jspecify.annotations.NullMarked;
