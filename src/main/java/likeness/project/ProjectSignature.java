package likeness.project;

import java.util.Locale;
import java.util.regex.Pattern;
import likeness.format.file.Origin;
import likeness.work.InputException;

/** Tells a project from data. Every command asks, so this stands apart from {@link ProjectFile}, whose mappers are slow to make. */
public final class ProjectSignature {
    private static final Pattern START = Pattern.compile("\\W*\"project_format\"\\s*:\\s*\\d+\\s*,\\s*\"version\"");

    private ProjectSignature() {}

    /** Whether the file is a project, by its name or its first bytes. */
    public static boolean isProject(Origin file) {
        return file.name().toLowerCase(Locale.ROOT).endsWith(ProjectFile.EXTENSION) || file.startsLike(START);
    }

    public static void refuseAsData(Origin file) {
        if (isProject(file)) {
            throw new InputException(file.name()
                    + " is a Likeness project, not data. To repeat its work, use: likeness run " + file.reference());
        }
    }
}
