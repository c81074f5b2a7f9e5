package likeness.synthetic;

import java.util.List;
import java.util.Map;

/**
 * One table of a synthetic list.
 *
 * @param columns the headers, with no id among them
 * @param entities each row's true entity, numbered across all the list's sources
 * @param types each header's true type, such as {@code given-name}
 */
public record Source(
        String name, List<String> columns, List<List<String>> rows, int[] entities, Map<String, String> types) {}
