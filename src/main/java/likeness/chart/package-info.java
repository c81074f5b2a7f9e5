/** Figures, each described once and then shown on screen or saved as an image or a table. */
@NullMarked
package likeness.chart;

import org.jspecify.annotations.NullMarked;
