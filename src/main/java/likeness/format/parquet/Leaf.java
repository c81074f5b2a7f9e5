package likeness.format.parquet;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import likeness.format.file.Limits;
import org.apache.parquet.column.ColumnDescriptor;
import org.apache.parquet.format.ConvertedType;
import org.apache.parquet.format.FieldRepetitionType;
import org.apache.parquet.format.SchemaElement;
import org.apache.parquet.format.Type;
import org.apache.parquet.schema.PrimitiveType;
import org.apache.parquet.schema.PrimitiveType.PrimitiveTypeName;
import org.apache.parquet.schema.Type.Repetition;

/**
 * A leaf of a file's schema, which is a column of the table.
 *
 * @param name as for JSON: a nested field has a dotted name, and a list has its own
 */
record Leaf(String name, SchemaElement element, ColumnDescriptor descriptor) {
    /** The leaves of a schema, whose elements are listed depth first. */
    static List<Leaf> allOf(List<SchemaElement> schema, String file) {
        Walk walk = new Walk(schema.iterator(), file);
        walk.children(walk.elements.next(), new Place("", 0, 0, 0), false);
        Damage.unless(!walk.elements.hasNext());
        return walk.leaves;
    }

    /** What the library's encoders and decoders need to know of a leaf. */
    static PrimitiveType typeOf(SchemaElement leaf) {
        PrimitiveTypeName type =
                leaf.type == Type.BYTE_ARRAY ? PrimitiveTypeName.BINARY : PrimitiveTypeName.valueOf(leaf.type.name());
        return new PrimitiveType(Repetition.OPTIONAL, type, leaf.type_length, leaf.name);
    }

    /** A node's name, its depth, and its highest repetition and definition levels. */
    private record Place(String name, int depth, int repetition, int definition) {
        Place below(SchemaElement child, boolean isNamed) {
            return new Place(
                    !isNamed ? name : name.isEmpty() ? child.name : name + "." + child.name,
                    depth + 1,
                    repetition + (child.repetition_type == FieldRepetitionType.REPEATED ? 1 : 0),
                    definition + (child.repetition_type == FieldRepetitionType.REQUIRED ? 0 : 1));
        }
    }

    private static final class Walk {
        private static final int LONGEST_NAME = 1_000;

        private final Iterator<SchemaElement> elements;
        private final String file;
        private final List<Leaf> leaves = new ArrayList<>();

        Walk(Iterator<SchemaElement> elements, String file) {
            this.elements = elements;
            this.file = file;
        }

        /** The levels that only make up a list, as in {@code tags.list.element}, add nothing to a name. */
        void children(SchemaElement group, Place place, boolean isListEntry) {
            if (place.depth() > Limits.JSON_NESTING) {
                throw Limits.exceeded(file, "a column is nested more than %s deep", Limits.JSON_NESTING);
            }
            boolean isList = isList(group);
            boolean holdsElement = isListEntry && group.num_children == 1 && !isLegacyElement(group);
            for (int i = 0; i < group.num_children; i++) {
                SchemaElement child = elements.next();
                Place below = place.below(child, !isList && !holdsElement && !isMap(group));
                if (below.name().length() > LONGEST_NAME) {
                    throw Limits.exceeded(file, "a column's name has more than %s characters", LONGEST_NAME);
                }
                if (child.num_children > 0 || !child.isSetType()) {
                    children(child, below, isList);
                } else if (leaves.size() == Limits.COLUMNS) {
                    throw Limits.tooManyColumns(file);
                } else {
                    leaves.add(new Leaf(below.name().strip(), child, descriptor(child, below)));
                }
            }
        }

        private static boolean isList(SchemaElement group) {
            return group.converted_type == ConvertedType.LIST
                    || (group.isSetLogicalType() && group.logicalType.isSetLIST());
        }

        private static boolean isMap(SchemaElement group) {
            return group.converted_type == ConvertedType.MAP
                    || (group.isSetLogicalType() && group.logicalType.isSetMAP());
        }

        /** Old writers made lists of two levels, whose repeated group is itself the element. */
        private static boolean isLegacyElement(SchemaElement group) {
            return group.name.equals("array") || group.name.endsWith("_tuple");
        }

        private static ColumnDescriptor descriptor(SchemaElement leaf, Place place) {
            Damage.unless(leaf.type != Type.FIXED_LEN_BYTE_ARRAY
                    || (leaf.type_length > 0 && leaf.type_length <= Limits.VALUE_LENGTH));
            return new ColumnDescriptor(
                    new String[] {place.name()}, typeOf(leaf), place.repetition(), place.definition());
        }
    }
}
