/** For each type of field, how its values are standardised and what can be found by comparing two of them. */
@NullMarked
package likeness.compare.types;

import org.jspecify.annotations.NullMarked;
