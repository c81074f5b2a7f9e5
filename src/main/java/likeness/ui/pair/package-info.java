/** What the Clusters and Review pages share: two profiles side by side, and the user's rulings on them. */
@NullMarked
package likeness.ui.pair;

import org.jspecify.annotations.NullMarked;
