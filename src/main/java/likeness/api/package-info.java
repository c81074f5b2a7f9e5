/** Likeness as a library: start at {@link likeness.api.Linker}. */
@PublicApi
@NullMarked
package likeness.api;

import org.jspecify.annotations.NullMarked;
