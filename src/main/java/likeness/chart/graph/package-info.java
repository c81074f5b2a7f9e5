/** The graph of clusters: a tile for each, made and drawn only while it is in view. */
@NullMarked
package likeness.chart.graph;

import org.jspecify.annotations.NullMarked;
