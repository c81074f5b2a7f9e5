@NullMarked
package likeness.chart;

import org.jspecify.annotations.NullMarked;
