/** The Data page: what was understood of each file, and the controls that correct it. */
@NullMarked
package likeness.ui.data;

import org.jspecify.annotations.NullMarked;
