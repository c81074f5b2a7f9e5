/** Parquet files: their footers, pages and types, around the encoders and decoders of Apache Parquet. */
@NullMarked
package likeness.format.parquet;

import org.jspecify.annotations.NullMarked;
