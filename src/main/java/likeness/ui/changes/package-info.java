/** The Changes page: next month's data goes in, and what became of each row comes out. */
@NullMarked
package likeness.ui.changes;

import org.jspecify.annotations.NullMarked;
