/** Summaries and rank tests for comparing runs across seeds. */
@NullMarked
package likeness.lab.statistics;

import org.jspecify.annotations.NullMarked;
