package likeness.ui.project;

import java.nio.file.Path;
import java.util.regex.Pattern;
import likeness.format.file.Origin;
import likeness.project.ProjectSignature;

/** Tells projects and models from data, among files that were dropped or named on the command line. */
final class FileKind {

    private static final Pattern MODEL_START = Pattern.compile("\\W*\"format\"\\s*:\\s*\\d+\\s*,\\s*\"kind\"");

    private FileKind() {}

    static boolean isProject(Path file) {
        return ProjectSignature.isProject(Origin.of(file));
    }

    static boolean isModel(Path file) {
        return Origin.of(file).startsLike(MODEL_START);
    }
}
