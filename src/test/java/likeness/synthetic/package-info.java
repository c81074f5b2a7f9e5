/** Seeded synthetic lists with known truth, on which the prior is fitted and tested. */
@NullMarked
package likeness.synthetic;

import org.jspecify.annotations.NullMarked;
