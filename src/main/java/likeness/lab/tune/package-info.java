/** Tuning settings by iterated racing on held-back entities. */
@NullMarked
package likeness.lab.tune;

import org.jspecify.annotations.NullMarked;
