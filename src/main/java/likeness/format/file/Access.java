package likeness.format.file;

import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** Gives a new file the access of the one that it replaces, or less, but never more. */
final class Access {
    /** Each permission of the group, with the same of everyone else. */
    private static final Map<PosixFilePermission, PosixFilePermission> GROUP_AND_OTHERS = Map.of(
            PosixFilePermission.GROUP_READ, PosixFilePermission.OTHERS_READ,
            PosixFilePermission.GROUP_WRITE, PosixFilePermission.OTHERS_WRITE,
            PosixFilePermission.GROUP_EXECUTE, PosixFilePermission.OTHERS_EXECUTE);

    private Access() {}

    /** Creates a folder that only its owner can enter, where the system has such permissions. Fails if the name is taken. */
    static Path createPrivateFolder(Path folder) throws IOException {
        return folder.getFileSystem().supportedFileAttributeViews().contains("posix")
                ? Files.createDirectory(
                        folder, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")))
                : Files.createDirectory(folder);
    }

    /** Creates the draft. Copying is Java's only way to carry over an access control list. */
    static void copy(Path old, Path draft) throws IOException {
        Files.copy(old, draft, StandardCopyOption.COPY_ATTRIBUTES);
        PosixFileAttributeView view = Files.getFileAttributeView(draft, PosixFileAttributeView.class);
        if (view == null) {
            return;
        }
        PosixFileAttributes before = Files.readAttributes(old, PosixFileAttributes.class);
        Set<PosixFilePermission> permissions = before.permissions();
        try {
            if (!view.readAttributes().group().equals(before.group())) {
                view.setGroup(before.group());
            }
        } catch (FileSystemException notAMember) {
            permissions = forAnotherGroup(permissions);
        }
        if (!view.readAttributes().permissions().equals(permissions)) {
            view.setPermissions(permissions);
        }
    }

    /** The new group gets nothing. Members of the old one now count as others, who so keep only what both had. */
    static Set<PosixFilePermission> forAnotherGroup(Set<PosixFilePermission> permissions) {
        Set<PosixFilePermission> narrowed = new HashSet<>(permissions);
        GROUP_AND_OTHERS.forEach((group, others) -> {
            if (!narrowed.remove(group)) {
                narrowed.remove(others);
            }
        });
        return narrowed;
    }
}
