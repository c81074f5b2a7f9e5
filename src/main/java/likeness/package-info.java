/**
 * Likeness, a workbench and library for record linkage. Programs use {@link likeness.api}. Every package that is not
 * marked {@link likeness.api.PublicApi} is internal, even where its classes are public, and may change in any release.
 */
@NullMarked
package likeness;

import org.jspecify.annotations.NullMarked;
