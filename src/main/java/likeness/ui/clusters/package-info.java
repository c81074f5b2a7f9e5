/** The Clusters page: the list, the graph, a link's explanation, corrections and the export of the result. */
@NullMarked
package likeness.ui.clusters;

import org.jspecify.annotations.NullMarked;
