/** The genetic algorithm: a loop that can be stepped, and its operators. It knows nothing of profiles. */
@NullMarked
package likeness.ga;

import org.jspecify.annotations.NullMarked;
