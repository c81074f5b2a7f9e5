/** Profiles as they were read, the facts in them, and what is known about which of them match. */
@NullMarked
package likeness.profile;

import org.jspecify.annotations.NullMarked;
