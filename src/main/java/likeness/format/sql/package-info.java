/** Tables in SQL databases, read and written through JDBC. */
@NullMarked
package likeness.format.sql;

import org.jspecify.annotations.NullMarked;
