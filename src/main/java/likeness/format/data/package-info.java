@NullMarked
package likeness.format.data;

import org.jspecify.annotations.NullMarked;
