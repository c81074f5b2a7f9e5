/** Sources that yield tables and sinks that take them: files of each format, and rows in memory. */
@NullMarked
package likeness.format.table;

import org.jspecify.annotations.NullMarked;
