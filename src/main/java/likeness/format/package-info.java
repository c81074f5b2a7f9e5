/** Reading and writing: tables, truth, exports and models. */
@NullMarked
package likeness.format;

import org.jspecify.annotations.NullMarked;
