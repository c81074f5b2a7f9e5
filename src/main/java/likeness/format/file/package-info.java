/** Where a file is, how it is written safely, and what is said when that fails. */
@NullMarked
package likeness.format.file;

import org.jspecify.annotations.NullMarked;
