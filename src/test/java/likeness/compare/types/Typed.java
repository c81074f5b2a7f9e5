package likeness.compare.types;

import java.util.List;
import likeness.compare.EncodedProfiles;
import likeness.compare.PairComparer;
import likeness.schema.Schema;
import likeness.store.ColumnUse;
import likeness.store.Dataset;
import likeness.store.Datasets;
import likeness.store.EntityKind;
import likeness.store.FieldType;
import likeness.store.ProfileFile;
import likeness.store.Role;
import likeness.store.TableBuilder;
import likeness.text.FoldedWords;
import likeness.work.Work;

/** Puts values through a type's comparison as a list's values go through it. */
final class Typed {
    private Typed() {}

    static String standard(FieldType type, String written) {
        FoldedWords folded = new FoldedWords();
        folded.fold(written);
        return new TypedComparer().standardise(type, folded).toString();
    }

    /** At the first field of the pair. */
    static PairComparer pair(FieldType type, String a, String b) {
        TableBuilder rows = new TableBuilder();
        rows.add(0, "a");
        rows.add(1, a);
        rows.endRow(2);
        rows.add(0, "b");
        rows.add(1, b);
        rows.endRow(3);
        List<ColumnUse> uses = List.of(ColumnUse.of(Role.ID, "id"), ColumnUse.of(Role.FACT, "value"));
        return pair(Datasets.of(new ProfileFile(rows.build("pair", List.of("id", "value")), uses)), type);
    }

    static PairComparer pair(Dataset dataset, FieldType... types) {
        Schema schema = new Schema(EntityKind.OTHER, List.of(types));
        PairComparer pair = new PairComparer(new EncodedProfiles(dataset, schema, Work.onThreads(1)));
        pair.moveTo(Datasets.find(dataset, "a"), Datasets.find(dataset, "b"));
        pair.nextField();
        return pair;
    }
}
