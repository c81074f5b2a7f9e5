/** One web page about a job, for someone who will not open Likeness. */
@NullMarked
package likeness.report;

import org.jspecify.annotations.NullMarked;
