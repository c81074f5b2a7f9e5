package likeness.ui;

import atlantafx.base.theme.Styles;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import javafx.collections.FXCollections;
import javafx.scene.Node;
import javafx.scene.control.ListView;
import javafx.scene.control.TextArea;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import likeness.ui.page.Shell;
import likeness.ui.page.Widgets;
import likeness.work.InputException;

/** The licences and notices of the libraries in the jar, which its build gathers into one file. */
final class Licences {
    private static final String FILE = "/META-INF/THIRD-PARTY-NOTICES.txt";

    /** A library with its notice. A list shows it by its name. */
    record Section(String library, String text) {
        @Override
        public String toString() {
            return library;
        }
    }

    private Licences() {}

    static void show(Shell shell) {
        shell.workspace()
                .jobs()
                .run(
                        "Reading the licences",
                        work -> sections(read()),
                        sections -> Help.show(shell.dialogs(), "Licences", view(sections)));
    }

    private static List<Section> sections(String file) {
        return Arrays.stream(file.split("\n={80}\n", -1))
                .skip(1)
                .flatMap(section -> Arrays.stream(
                                section.lines().findFirst().orElse("").split(", ", -1))
                        .map(library -> new Section(library, section)))
                .sorted(Comparator.comparing(Section::library, String.CASE_INSENSITIVE_ORDER))
                .toList();
    }

    private static String read() {
        try (InputStream in = Licences.class.getResourceAsStream(FILE)) {
            if (in == null) {
                throw new InputException(
                        "The licences are gathered when likeness.jar is built. Open Likeness from that jar to read them.");
            }
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Node view(List<Section> sections) {
        ListView<Section> libraries =
                Widgets.styled(new ListView<>(FXCollections.observableArrayList(sections)), Styles.DENSE);
        libraries.setAccessibleText("Libraries");
        libraries.setMinWidth(290);
        TextArea text = new TextArea();
        text.setEditable(false);
        text.setWrapText(true);
        text.setMinSize(680, 440);
        libraries.getSelectionModel().selectedItemProperty().map(Section::text).subscribe(text::setText);
        libraries.getSelectionModel().selectFirst();
        return new VBox(
                8,
                Widgets.note("Likeness includes the work of others, under these terms. They apply to that work alone."),
                new HBox(10, libraries, text));
    }
}
