/** Timings that are too slow and too noisy for tests. The Maven profile {@code bench} runs them. */
@NullMarked
package likeness.bench;

import org.jspecify.annotations.NullMarked;
