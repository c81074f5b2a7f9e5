/** What every long job shares: threads, progress, cancellation and the error that a user is meant to read. */
@NullMarked
package likeness.work;

import org.jspecify.annotations.NullMarked;
