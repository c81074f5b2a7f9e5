@NullMarked
package likeness.format.table;

import org.jspecify.annotations.NullMarked;
