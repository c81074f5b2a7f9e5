@NullMarked
package likeness.model.cosine;

import org.jspecify.annotations.NullMarked;
