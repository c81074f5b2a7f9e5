/** Folding of case, accents and punctuation, the spellings of dates and numbers, and the wording of messages. */
@NullMarked
package likeness.text;

import org.jspecify.annotations.NullMarked;
