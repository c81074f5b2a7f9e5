@NullMarked
package likeness.io.data;

import org.jspecify.annotations.NullMarked;
