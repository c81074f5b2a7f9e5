/** A small neural network over sets of sparse inputs. It knows nothing of profiles. */
@NullMarked
package likeness.score.network;

import org.jspecify.annotations.NullMarked;
