@NullMarked
package likeness.chart.view;

import org.jspecify.annotations.NullMarked;
