package likeness.ui;

import java.util.Objects;
import javafx.scene.Scene;
import likeness.store.CellCursor;
import likeness.store.Dataset;
import likeness.store.ProfileFile;
import likeness.ui.state.Lane;
import likeness.ui.state.Workspace;

/**
 * Sets the window in Noto Sans CJK while the open data holds Chinese, Japanese or Korean. On Linux, JavaFX 21 shows boxes
 * rather than fall back on that font (JDK-8322251). Where it is not installed, the system's font stays.
 */
final class EastAsianFont {
    /** In UTF-8 these first bytes cover U+3000 to U+DFFF: kana, ideographs and hangul. */
    private static final byte FIRST_LEAD = (byte) 0xE3;

    private static final byte LAST_LEAD = (byte) 0xED;

    private EastAsianFont() {}

    static void follow(Scene scene, Workspace workspace) {
        String sheet = Objects.requireNonNull(EastAsianFont.class.getResource("east-asian.css"))
                .toExternalForm();
        Lane lane = workspace.jobs().lane();
        workspace.data().shown().subscribe(shown -> {
            if (shown != null) {
                lane.run("Choosing a font", work -> isNeededFor(shown.dataset()), needed -> {
                    if (!needed) {
                        scene.getStylesheets().remove(sheet);
                    } else if (!scene.getStylesheets().contains(sheet)) {
                        scene.getStylesheets().add(sheet);
                    }
                });
            }
        });
    }

    static boolean isNeededFor(Dataset dataset) {
        CellCursor cells = new CellCursor();
        for (ProfileFile file : dataset.files()) {
            for (int row = 0; row < file.table().size(); row++) {
                for (cells.moveTo(file.table(), row); cells.next(); ) {
                    for (int at = cells.offset(); at < cells.offset() + cells.length(); at++) {
                        if (cells.bytes()[at] >= FIRST_LEAD && cells.bytes()[at] <= LAST_LEAD) {
                            return true;
                        }
                    }
                }
            }
        }
        return false;
    }
}
