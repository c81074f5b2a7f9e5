/** Shapes, colours and text on a surface, which is the screen or an image. */
@NullMarked
package likeness.chart.draw;

import org.jspecify.annotations.NullMarked;
