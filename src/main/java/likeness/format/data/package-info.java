/** Turns tables into profiles and truth: finds the role of each column, and checks ids and leakage. */
@NullMarked
package likeness.format.data;

import org.jspecify.annotations.NullMarked;
