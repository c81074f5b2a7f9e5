package likeness.ui.project;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Properties;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import likeness.format.file.SafeFile;
import likeness.ui.state.Notices;
import likeness.work.InputException;

/** What the window remembers from one start to the next, apart from projects: the theme and the recent files. */
public final class Preferences {
    private static final int MOST_RECENT = 10;

    private final Path file;
    private final Notices notices;
    private final BooleanProperty dark = new SimpleBooleanProperty();
    private final ObservableList<List<Path>> recent = FXCollections.observableArrayList();

    public Preferences(Path home, Notices notices) {
        this.file = home.resolve("preferences.properties");
        this.notices = notices;
        if (Files.exists(file)) {
            read();
        }
        dark.subscribe((before, now) -> write());
        recent.subscribe(this::write);
    }

    public BooleanProperty dark() {
        return dark;
    }

    /** Each entry is a project, or files that were opened together. The latest is first. */
    public ObservableList<List<Path>> recent() {
        return recent;
    }

    void remember(List<Path> files) {
        List<Path> entry =
                files.stream().map(path -> path.toAbsolutePath().normalize()).toList();
        recent.setAll(Stream.concat(Stream.of(entry), recent.stream())
                .distinct()
                .limit(MOST_RECENT)
                .toList());
    }

    private void read() {
        Properties saved = new Properties();
        try (InputStream in = Files.newInputStream(file)) {
            saved.load(in);
            dark.set(Boolean.parseBoolean(saved.getProperty("dark")));
            IntStream.range(0, MOST_RECENT)
                    .mapToObj(entry -> saved.getProperty("recent." + entry, ""))
                    .filter(paths -> !paths.isEmpty())
                    .forEach(paths -> recent.add(paths.lines().map(Path::of).toList()));
        } catch (IOException | IllegalArgumentException e) {
            notices.tell("The preferences in " + file + " could not be read.");
        }
    }

    private void write() {
        Properties saved = new Properties();
        saved.setProperty("dark", Boolean.toString(dark.get()));
        for (int entry = 0; entry < recent.size(); entry++) {
            saved.setProperty(
                    "recent." + entry,
                    recent.get(entry).stream().map(Path::toString).collect(Collectors.joining("\n")));
        }
        try {
            SafeFile.write(file, out -> saved.store(out, null));
        } catch (InputException e) {
            notices.tell(String.valueOf(e.getMessage()));
        }
    }
}
