/** What each column holds, and which columns line up. */
@NullMarked
package likeness.schema;

import org.jspecify.annotations.NullMarked;
