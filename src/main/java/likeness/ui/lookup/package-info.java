/** The Look up page: a short list against the open data. */
@NullMarked
package likeness.ui.lookup;

import org.jspecify.annotations.NullMarked;
