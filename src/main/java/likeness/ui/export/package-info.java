/** The Export page, which gathers all that the other pages can write. */
@NullMarked
package likeness.ui.export;

import org.jspecify.annotations.NullMarked;
