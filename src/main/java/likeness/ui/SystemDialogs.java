package likeness.ui;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.scene.control.Alert;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.DialogEvent;
import javafx.stage.DirectoryChooser;
import javafx.stage.FileChooser;
import javafx.stage.FileChooser.ExtensionFilter;
import javafx.stage.Modality;
import javafx.stage.Stage;
import javafx.stage.Window;
import javafx.stage.WindowEvent;
import javafx.util.Duration;
import likeness.ui.page.Dialogs;
import org.jspecify.annotations.Nullable;

/** The system's file choosers, which start in the folder last used, and JavaFX's alerts. */
final class SystemDialogs implements Dialogs {
    private final Stage owner;
    private @Nullable File folder;

    SystemDialogs(Stage owner) {
        this.owner = owner;
    }

    /** Makes the choosers start in the folder of this file. */
    void startBeside(Path file) {
        folder = file.toFile().getParentFile();
    }

    @Override
    public List<Path> openFiles(String title, ExtensionFilter... types) {
        List<File> files = choose(chooser(title, types)::showOpenMultipleDialog).orElse(List.of());
        return files.stream().map(this::remember).toList();
    }

    @Override
    public Optional<Path> openFile(String title, ExtensionFilter... types) {
        return choose(chooser(title, types)::showOpenDialog).map(this::remember);
    }

    @Override
    public Optional<Path> saveFile(String title, String suggestedName, ExtensionFilter... types) {
        FileChooser chooser = chooser(title, types);
        chooser.setInitialFileName(suggestedName);
        return choose(chooser::showSaveDialog).map(this::remember);
    }

    @Override
    public Optional<Path> chooseFolder(String title) {
        DirectoryChooser chooser = new DirectoryChooser();
        chooser.setTitle(title);
        chooser.setInitialDirectory(lastFolder());
        return choose(chooser::showDialog).map(this::remember);
    }

    @Override
    public Optional<String> ask(String question, String detail, String... answers) {
        Alert alert = new Alert(Alert.AlertType.NONE, detail);
        alert.setTitle("Likeness");
        alert.setHeaderText(question);
        for (String answer : answers) {
            boolean first = alert.getButtonTypes().isEmpty();
            alert.getButtonTypes()
                    .add(new ButtonType(answer, first ? ButtonBar.ButtonData.YES : ButtonBar.ButtonData.NO));
        }
        alert.getButtonTypes().add(ButtonType.CANCEL);
        adopt(alert);
        return alert.showAndWait()
                .filter(type -> !type.equals(ButtonType.CANCEL))
                .map(ButtonType::getText);
    }

    @Override
    public void adopt(Dialog<?> dialog) {
        // A dialog takes its owner's style sheets and icons, but not the state of its root.
        dialog.initOwner(owner);
        Window window = dialog.getDialogPane().getScene().getWindow();
        holdCentred(window);
        if (BlockedWindows.modalityWouldUnmaximise(owner)) {
            BlockedWindows behind = new BlockedWindows();
            dialog.initModality(Modality.NONE);
            dialog.addEventHandler(DialogEvent.DIALOG_SHOWING, event -> behind.block());
            window.addEventHandler(WindowEvent.WINDOW_HIDDEN, event -> behind.release());
        }
        owner.getScene().getRoot().getPseudoClassStates().stream()
                .filter(state -> state.getPseudoClassName().equals("dark"))
                .forEach(state -> dialog.getDialogPane().pseudoClassStateChanged(state, true));
    }

    private <T> Optional<T> choose(Function<@Nullable Window, @Nullable T> chooser) {
        if (!BlockedWindows.modalityWouldUnmaximise(owner)) {
            return Optional.ofNullable(chooser.apply(owner));
        }
        BlockedWindows behind = new BlockedWindows();
        behind.block();
        try {
            return Optional.ofNullable(chooser.apply(null));
        } finally {
            behind.release();
        }
    }

    /** On Linux, JavaFX can lose a window's place in the moments while it appears. */
    private void holdCentred(Window dialog) {
        Timeline hold = new Timeline(new KeyFrame(Duration.millis(50), event -> {
            dialog.setX(Math.rint(owner.getX() + Math.max(0, owner.getWidth() - dialog.getWidth()) / 2));
            dialog.setY(Math.rint(owner.getY() + Math.max(0, owner.getHeight() - dialog.getHeight()) / 3));
        }));
        hold.setCycleCount(10);
        dialog.addEventHandler(WindowEvent.WINDOW_SHOWN, event -> hold.play());
    }

    private FileChooser chooser(String title, ExtensionFilter... types) {
        FileChooser chooser = new FileChooser();
        chooser.setTitle(title);
        chooser.setInitialDirectory(lastFolder());
        chooser.getExtensionFilters().addAll(types);
        return chooser;
    }

    /** Given no folder, GTK opens on its recent files, where it does not accept a typed folder. */
    private File lastFolder() {
        return folder != null && folder.isDirectory() ? folder : new File(System.getProperty("user.home"));
    }

    private Path remember(File file) {
        folder = file.getParentFile();
        return file.toPath();
    }
}
