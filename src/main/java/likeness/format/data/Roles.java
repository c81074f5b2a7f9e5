package likeness.format.data;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import likeness.format.table.ReadTable;
import likeness.schema.ColumnName;
import likeness.schema.Meaning;
import likeness.store.Dataset;
import likeness.store.Role;
import likeness.store.Table;
import likeness.work.Work;
import org.jspecify.annotations.Nullable;

/** Gives each column of a file its role: the user's, or else the one that its name and values make evident. */
final class Roles {
    /** Names that end as an id's do, such as {@code customer_id} or {@code OrderNo}. */
    private static final Pattern ID_LIKE = Pattern.compile(
            "(?i:(.*[\\s_.-])?(id|uid|uuid|guid|key|ref)|#|no\\.?|nr\\.?|index|row|(customer|client|member|account|record|contact|user|cust|donor|patient|employee|student|supplier|kunden|mitglieds?)[\\s_.-]*(id|no|nr|number|nummer|ref|#)\\.?)|.*[a-z](Id|ID)");

    private static final Pattern CODE = Pattern.compile("[^\\s@]*(\\d\\S*|://.*)");
    private static final List<String> EXPORTED = List.of("id", "source", "clusterid", "confidence");

    /** Splink's name for the column, which alone is enough. */
    private static final String SOURCE_BY_NAME = "sourcedataset";

    private final Table table;
    private final List<List<String>> samples;
    private final Work work;
    private final @Nullable Role[] roles;

    private Roles(Table table, List<List<String>> samples, Work work) {
        this.table = table;
        this.samples = samples;
        this.work = work;
        this.roles = new Role[table.columns().size()];
    }

    /** {@code samples}: some values of each column. */
    static List<Role> of(Table table, List<List<String>> samples, Map<String, Role> chosen, Work work) {
        Roles found = new Roles(table, samples, work);
        chosen.forEach((column, role) -> found.give(table.columns().indexOf(column), role));
        found.guess();
        return Arrays.stream(found.roles)
                .map(role -> Objects.requireNonNullElse(role, Role.FACT))
                .toList();
    }

    /** Whether the column is named as the source, but has more values than there can be sources. */
    static boolean passesSourceLimit(String name, List<String> values) {
        return Columns.key(name).equals(SOURCE_BY_NAME) && areTooManySources(values);
    }

    private static boolean areTooManySources(List<String> values) {
        return values.stream().distinct().count() > Dataset.MAX_SOURCES;
    }

    static boolean isIdLike(String name) {
        return ID_LIKE.matcher(name).matches();
    }

    /** Whether the id belongs to the person rather than to the row, and so is the best of evidence. */
    static boolean isPersonal(String name) {
        return ColumnName.of(name).means(Meaning.OFFICIAL_NUMBER, Meaning.EMAIL);
    }

    private void guess() {
        int named = Columns.find(table, Columns.ID);
        // If the user chose another id column, the one named id is ignored rather than compared.
        give(named, has(Role.ID) ? Role.IGNORED : Role.ID);
        if (!has(Role.ID) && named < 0 && firstColumnIdentifies()) {
            give(0, Role.ID);
        }
        List<String> keys = table.columns().stream().map(Columns::key).toList();
        if (keys.containsAll(EXPORTED)) {
            int source = keys.indexOf("source");
            give(
                    source,
                    has(Role.SOURCE) || samples.get(source).stream().distinct().count() < 2
                            ? Role.IGNORED
                            : Role.SOURCE);
            give(keys.indexOf("confidence"), Role.IGNORED);
        }
        for (int column = 0; column < roles.length; column++) {
            String key = keys.get(column);
            if (Columns.ENTITY.contains(key) && namesEntities(column, key)) {
                give(column, has(Role.TRUTH) ? Role.IGNORED : Role.TRUTH);
            } else if (!has(Role.SOURCE) && Columns.SOURCE.contains(key) && namesSources(column, key)) {
                give(column, Role.SOURCE);
            } else if (isUnnamed(column)
                    && (samples.get(column).isEmpty() || (column == 0 && holdsCodes(0) && isUnique(0)))) {
                give(column, Role.IGNORED);
            }
        }
    }

    private boolean firstColumnIdentifies() {
        if (roles.length < 2 || roles[0] != null) {
            return false;
        }
        String name = table.columns().get(0);
        boolean suggestsId = isUnnamed(0) ? holdsCodes(0) : isIdLike(name) && !isPersonal(name);
        return suggestsId && isUnique(0);
    }

    /** A column called source may say anything; it is the source when the ids need it to tell rows apart. */
    private boolean namesSources(int column, String key) {
        int id = Arrays.asList(roles).indexOf(Role.ID);
        return (id >= 0 && !isUnique(id)) || (key.equals(SOURCE_BY_NAME) && !areTooManySources(samples.get(column)));
    }

    /** A column called entity may hold firms' names, and one called cluster a region: those are fields to compare. */
    private boolean namesEntities(int column, String key) {
        List<String> values = samples.get(column);
        return switch (key) {
            case "cluster" -> holdsCodes(column);
            case "entity" -> !values.isEmpty() && values.stream().noneMatch(value -> value.contains(" "));
            default -> !values.isEmpty();
        };
    }

    private boolean isUnnamed(int column) {
        String name = table.columns().get(column);
        return name.equals(ReadTable.unnamedColumn(column)) || name.startsWith("Unnamed: ");
    }

    private boolean holdsCodes(int column) {
        List<String> values = samples.get(column);
        return !values.isEmpty()
                && values.stream()
                        .allMatch(value ->
                                value.length() < 300 && CODE.matcher(value).matches());
    }

    private boolean isUnique(int column) {
        return new ColumnIndex(table, column, work).isUnique();
    }

    private boolean has(Role role) {
        return Arrays.asList(roles).contains(role);
    }

    private void give(int column, Role role) {
        if (column >= 0 && roles[column] == null) {
            roles[column] = role;
        }
    }
}
