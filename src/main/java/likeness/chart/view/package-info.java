/** Shows a figure in the window, with tooltips and dragging. */
@NullMarked
package likeness.chart.view;

import org.jspecify.annotations.NullMarked;
