/** Finding single rows in a master list, without matching the master itself. */
@NullMarked
package likeness.lookup;

import org.jspecify.annotations.NullMarked;
