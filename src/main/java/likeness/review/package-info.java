@NullMarked
package likeness.review;

import org.jspecify.annotations.NullMarked;
