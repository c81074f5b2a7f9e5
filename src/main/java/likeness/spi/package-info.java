/** The public interfaces through which a researcher's own operator loads from a jar: start at {@link likeness.spi.Operator}. */
@NullMarked
package likeness.spi;

import org.jspecify.annotations.NullMarked;
