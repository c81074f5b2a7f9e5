@NullMarked
package likeness.format.export;

import org.jspecify.annotations.NullMarked;
