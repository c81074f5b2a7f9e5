@NullMarked
package likeness.chart.plot;

import org.jspecify.annotations.NullMarked;
