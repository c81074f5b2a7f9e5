package likeness.project;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import likeness.format.export.ReviewSheet;
import likeness.format.export.Survivorship;
import likeness.format.file.Origin;
import likeness.format.table.FileSink;
import likeness.review.rulings.ProfileKey;
import likeness.review.rulings.Rulings;
import org.jspecify.annotations.Nullable;

/**
 * A {@link MatchJob} as a project file holds it. Its model and threshold are not here, being those of the current run
 * and the view. A field that is added later must be optional: give it {@code @JsonSetter(nulls = ...)}.
 */
record SavedJob(Rulings rulings, IdHistory ids, IdHistory idsOfOtherSet, List<SavedExport> exports) {
    /** {@code file} is relative to the project's folder. */
    record SavedExport(
            Export.Content content,
            Survivorship survivorship,
            Origin file,
            @JsonSetter(nulls = Nulls.AS_EMPTY) Boolean forExcel,
            @JsonSetter(nulls = Nulls.SET) @Nullable Integer questions) {}

    static SavedJob of(MatchJob job, Path folder) {
        return new SavedJob(
                job.rulings(),
                job.ids(),
                job.idsOfOtherSet(),
                job.exports().stream()
                        .flatMap(export -> export.file().stream()
                                .map(file -> new SavedExport(
                                        export.content(),
                                        export.survivorship(),
                                        Places.relativeTo(
                                                folder,
                                                Origin.of(file.toAbsolutePath().normalize())),
                                        export.isForExcel(),
                                        export.questions())))
                        .toList());
    }

    MatchJob in(Path folder) {
        return MatchJob.PLAIN
                .withIds(idsOfOtherSet)
                .forOtherSet()
                .withIds(ids)
                .withRulings(rulings)
                .withExports(exports.stream()
                        .map(saved -> new Export(
                                saved.content(),
                                saved.survivorship(),
                                new FileSink(
                                        folder.resolve(saved.file().reference()).normalize(), saved.forExcel()),
                                Objects.requireNonNullElse(saved.questions(), ReviewSheet.USUAL_QUESTIONS)))
                        .toList());
    }

    /** Gives a project what earlier ones were saved without. Their rulings were kept by the Review page. */
    static void fillIn(ObjectNode project, ObjectMapper mapper) {
        ObjectNode job = mapper.valueToTree(of(MatchJob.PLAIN, Path.of("")));
        JsonNode review = project.path("pages").path("Review");
        if (project.get("job") instanceof ObjectNode saved) {
            job.setAll(saved);
        } else if (review instanceof ObjectNode page && page.has("rulings")) {
            job.set("rulings", page.remove("rulings"));
        }
        project.set("job", job);
        for (JsonNode holder : List.of(job.path("rulings").path("steps"), review)) {
            holder.findParents("facts")
                    .forEach(key ->
                            ((ObjectNode) key).putIfAbsent("row", mapper.valueToTree(ProfileKey.KnownRow.UNKNOWN)));
        }
    }
}
