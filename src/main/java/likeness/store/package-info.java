/** Profiles as they were read, packed into blocks. */
@NullMarked
package likeness.store;

import org.jspecify.annotations.NullMarked;
