package likeness.project;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.BooleanNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import likeness.format.export.ReviewSheet;
import likeness.format.export.Survivorship;
import likeness.format.file.Origin;
import likeness.format.sql.DatabaseSink;
import likeness.format.table.FileSink;
import likeness.format.table.Sink;
import likeness.review.rulings.ProfileKey;
import likeness.review.rulings.Rulings;
import likeness.review.rulings.SpotCheck;
import org.jspecify.annotations.Nullable;

/**
 * A {@link MatchJob} as a project file holds it. Its model and threshold are not here, being those of the current run
 * and the view. A field that is added later must be optional: give it {@code @JsonSetter(nulls = ...)}.
 */
record SavedJob(
        Rulings rulings, SpotCheck spotCheck, IdHistory ids, IdHistory idsOfOtherSet, List<SavedExport> exports) {
    /** {@code file} is a path from the project's folder, or a table in a database. */
    record SavedExport(
            Export.Content content,
            Survivorship survivorship,
            Origin file,
            @JsonSetter(nulls = Nulls.AS_EMPTY) Boolean forExcel,
            @JsonSetter(nulls = Nulls.SET) @Nullable Integer questions) {
        Sink sinkIn(Path folder) {
            Origin place = file.holder()
                    .map(path -> file.movedTo(folder.resolve(path).normalize().toString()))
                    .orElse(file);
            return place.database()
                    .<Sink>map(DatabaseSink::remembered)
                    .orElseGet(
                            () -> new FileSink(folder.resolve(file.reference()).normalize(), forExcel));
        }
    }

    static SavedJob of(MatchJob job, Path folder) {
        return new SavedJob(
                job.rulings(),
                job.spotCheck(),
                job.ids(),
                job.idsOfOtherSet(),
                job.exports().stream()
                        .flatMap(export -> export.place().stream()
                                .map(file -> new SavedExport(
                                        export.content(),
                                        export.survivorship(),
                                        Places.relativeTo(folder, file.absolute()),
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
                .withSpotCheck(spotCheck)
                .withExports(exports.stream()
                        .map(saved -> new Export(
                                saved.content(),
                                saved.survivorship(),
                                saved.sinkIn(folder),
                                Objects.requireNonNullElse(saved.questions(), ReviewSheet.USUAL_QUESTIONS)))
                        .toList());
    }

    /** Gives a project what earlier ones were saved without. Their rulings and spot check were kept by the Review page. */
    static void fillIn(ObjectNode project, ObjectMapper mapper) {
        ObjectNode job = mapper.valueToTree(of(MatchJob.PLAIN, Path.of("")));
        JsonNode review = project.path("pages").path("Review");
        if (project.get("job") instanceof ObjectNode saved) {
            job.setAll(saved);
        } else if (review instanceof ObjectNode page && page.has("rulings")) {
            job.set("rulings", page.remove("rulings"));
        }
        if (review instanceof ObjectNode page && page.has("spot_check")) {
            job.set("spot_check", page.remove("spot_check"));
        }
        project.set("job", job);
        for (JsonNode holder : List.of(job.path("rulings").path("steps"), job.path("spot_check"))) {
            holder.findParents("facts")
                    .forEach(key ->
                            ((ObjectNode) key).putIfAbsent("row", mapper.valueToTree(ProfileKey.KnownRow.UNKNOWN)));
            holder.findParents("answer")
                    .forEach(ruling -> ((ObjectNode) ruling).putIfAbsent("correction", BooleanNode.FALSE));
        }
    }
}
