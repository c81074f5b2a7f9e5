package likeness.packaging;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/**
 * Gathers the licences and notices of all that goes into the runnable jar, and fails if a library has none. The build runs
 * it as {@code java Notices.java LICENCES_FOLDER OUTPUT CLASS_PATH}.
 */
final class Notices {
    /** The Help menu splits the file at this line. */
    private static final String RULE = "=".repeat(80);

    private static final String FONT = "Liberation Sans";
    private static final Pattern LEGAL =
            Pattern.compile("(?i)(.*/)?[^/]*(licen[cs]e|notice|copying)[^/]*(?<!\\.class)");
    private static final Pattern OWN_LICENCE = Pattern.compile("(?i)(META-INF/(maven/.*/)?)?licen[cs]e(\\.txt|\\.md)?");

    private Notices() {}

    public static void main(String[] args) throws IOException {
        Path folder = Path.of(args[0]);
        Map<String, String> notices = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        notices.put(FONT, listed(folder, FONT));
        for (String entry : args[2].split(File.pathSeparator, -1)) {
            if (entry.endsWith(".jar")) {
                // Maven keeps a jar in a folder named after its version, within one named after the artifact.
                Path version = Path.of(entry).getParent();
                String artifact = version.getParent().getFileName().toString();
                notices.putIfAbsent(artifact + " " + version.getFileName(), noticeOf(entry, artifact, folder));
            }
        }
        Map<String, List<String>> librariesByNotice = new LinkedHashMap<>();
        notices.forEach((library, notice) -> librariesByNotice
                .computeIfAbsent(notice, unused -> new ArrayList<>())
                .add(library));
        StringBuilder text = new StringBuilder(
                "Likeness includes the work of others, under the terms below. They apply to that work alone.\n");
        librariesByNotice.forEach((notice, libraries) ->
                text.append("\n" + RULE + "\n" + String.join(", ", libraries) + "\n\n" + notice.strip() + "\n"));
        Files.writeString(Path.of(args[1]), text);
    }

    private static String noticeOf(String jar, String artifact, Path folder) throws IOException {
        String listed = listed(folder, artifact);
        Set<String> parts = new LinkedHashSet<>(List.of(listed));
        boolean isLicensed = !listed.isEmpty();
        try (ZipFile zip = new ZipFile(jar)) {
            for (ZipEntry entry : Collections.list(zip.entries())) {
                if (LEGAL.matcher(entry.getName()).matches()) {
                    String words = new String(zip.getInputStream(entry).readAllBytes(), StandardCharsets.UTF_8);
                    parts.add("--- " + entry.getName() + "\n\n"
                            + words.replace("\r", "")
                                    .replace(RULE, "=".repeat(72))
                                    .stripTrailing() + "\n");
                    isLicensed |= OWN_LICENCE.matcher(entry.getName()).matches();
                }
            }
        }
        if (!isLicensed) {
            throw new IOException(artifact + " holds no licence. Look it up, and add a paragraph to "
                    + folder.resolve("libraries.txt"));
        }
        return String.join("\n", parts);
    }

    /** The library's paragraph of {@code libraries.txt}, with the texts that it refers to; empty if it has none. */
    private static String listed(Path folder, String artifact) throws IOException {
        StringBuilder notice = new StringBuilder();
        for (String paragraph :
                Files.readString(folder.resolve("libraries.txt")).split("\n\n", -1)) {
            List<String> lines = paragraph.lines().toList();
            if (!paragraph.startsWith("#") && artifact.matches(lines.get(0))) {
                for (String line : lines.subList(1, lines.size())) {
                    notice.append(
                                    line.startsWith("See ")
                                            ? "\n" + Files.readString(folder.resolve(line.substring(4)))
                                            : line)
                            .append('\n');
                }
            }
        }
        return notice.toString();
    }
}
