/** Models and rule lists as JSON. */
@NullMarked
package likeness.format.model;

import org.jspecify.annotations.NullMarked;
