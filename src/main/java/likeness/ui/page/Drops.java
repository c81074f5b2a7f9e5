package likeness.ui.page;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.input.TransferMode;

/** Lets files be dropped on a node, which has the pseudo-class {@code :drop-target} while they hover. */
public final class Drops {
    private static final PseudoClass TARGET = PseudoClass.getPseudoClass("drop-target");

    private Drops() {}

    public static void accept(Node node, Consumer<List<Path>> onDrop) {
        node.setOnDragOver(event -> {
            if (event.getDragboard().hasFiles()) {
                event.acceptTransferModes(TransferMode.COPY);
                node.pseudoClassStateChanged(TARGET, true);
                event.consume();
            }
        });
        node.setOnDragExited(event -> node.pseudoClassStateChanged(TARGET, false));
        node.setOnDragDropped(event -> {
            List<Path> files =
                    event.getDragboard().getFiles().stream().map(File::toPath).toList();
            event.setDropCompleted(true);
            event.consume();
            // A dialog must not open while the system still holds the drag.
            Platform.runLater(() -> onDrop.accept(files));
        });
    }
}
