/** The Rules page: rules for any table, and the matching policy of a rules model. */
@NullMarked
package likeness.ui.rules;

import org.jspecify.annotations.NullMarked;
