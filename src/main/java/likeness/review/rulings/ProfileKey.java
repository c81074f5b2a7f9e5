package likeness.review.rulings;

/**
 * A profile as a ruling remembers it: by what it holds, never by where it stands.
 *
 * @param facts a hash of the profile's values; project files save it under this name
 * @param cells a hash of its whole row, which stays the same when a column is given another role
 * @param copy its place among the profiles that hold the same values
 */
public record ProfileKey(long facts, long cells, int copy) {}
