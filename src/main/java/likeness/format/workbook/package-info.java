/** Reads the sheets of an xlsx workbook, transitional or strict, as rows of text. */
@NullMarked
package likeness.format.workbook;

import org.jspecify.annotations.NullMarked;
