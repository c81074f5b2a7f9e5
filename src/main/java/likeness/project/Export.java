package likeness.project;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import likeness.format.data.DataFile;
import likeness.format.export.ReviewSheet;
import likeness.format.export.Survivorship;
import likeness.format.file.Origin;
import likeness.format.sql.DatabaseSink;
import likeness.format.table.FileSink;
import likeness.format.table.Sink;
import likeness.text.Wording;
import likeness.work.InputException;

/**
 * One table to write from a result.
 *
 * @param survivorship chooses the values of merged rows; the other tables do not use it
 * @param questions how many pairs a review sheet holds at most
 */
public record Export(Content content, Survivorship survivorship, Sink sink, int questions) {
    public Export {
        if (questions < 1 || questions > ReviewSheet.MOST_QUESTIONS) {
            throw new InputException("A review sheet takes from 1 to " + Wording.number(ReviewSheet.MOST_QUESTIONS)
                    + " questions, not " + questions + ".");
        }
    }

    public Export(Content content, Survivorship survivorship, Sink sink) {
        this(content, survivorship, sink, ReviewSheet.USUAL_QUESTIONS);
    }

    public static Export reviewSheet(Sink sink, int questions) {
        return new Export(Content.REVIEW_SHEET, Survivorship.COMMONEST, sink, questions);
    }

    /** The tables that a result gives. */
    public enum Content {
        CLUSTERS,
        MERGED,
        /** For each value of the merged rows, the rows that it came from. */
        ORIGINS,
        REVIEW_SHEET,
        PAIRS,
        CHANGES,
        /** No table, but a web page about the whole job. It goes only to a file. */
        REPORT
    }

    /** An export with nothing to choose but where it goes. */
    public static Export of(Content content, Sink sink) {
        return new Export(content, Survivorship.COMMONEST, sink);
    }

    /** Empty unless the export goes to a file. */
    public Optional<Path> file() {
        return sink instanceof FileSink file ? Optional.of(file.path()) : Optional.empty();
    }

    Export renaming(Map<String, String> sources) {
        return new Export(content, survivorship.renaming(sources), sink, questions);
    }

    /** Its file or its table. A project remembers only the exports that have one. */
    public Optional<Origin> place() {
        return sink instanceof DatabaseSink database
                ? Optional.of(database.table().origin())
                : file().map(Origin::of);
    }

    /** The same export, which will not take the place of any of these sources' tables. */
    public Export sparing(List<DataFile> sources) {
        return sink instanceof DatabaseSink database
                ? to(database.sparing(sources.stream()
                        .flatMap(read -> read.source().file().stream())
                        .toList()))
                : this;
    }

    public Export to(Sink other) {
        return new Export(content, survivorship, other, questions);
    }

    /** The same export to another file. */
    public Export to(Path file) {
        return to(new FileSink(file, isForExcel()));
    }

    /** See {@link FileSink#forExcel}. */
    boolean isForExcel() {
        return sink instanceof FileSink file && file.forExcel();
    }
}
