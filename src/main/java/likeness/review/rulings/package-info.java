/** What the user has said about pairs of profiles: tied to their content, free of contradictions, and final. */
@NullMarked
package likeness.review.rulings;

import org.jspecify.annotations.NullMarked;
