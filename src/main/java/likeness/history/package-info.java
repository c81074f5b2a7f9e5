/** Follows rows from one edition of a list to the next, so that clusters keep their ids. Start at {@link likeness.history.Succession}. */
@NullMarked
package likeness.history;

import org.jspecify.annotations.NullMarked;
