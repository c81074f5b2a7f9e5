@NullMarked
package likeness.io.table;

import org.jspecify.annotations.NullMarked;
