/** The surfaces that figures are exported on: an image, SVG and PDF, all set in one bundled typeface. */
@NullMarked
package likeness.chart.print;

import org.jspecify.annotations.NullMarked;
