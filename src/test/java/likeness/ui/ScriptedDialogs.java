package likeness.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import javafx.scene.control.Dialog;
import javafx.stage.FileChooser.ExtensionFilter;
import likeness.ui.page.Dialogs;

/** Answers each dialog with what the test has queued, and cancels it if there is nothing. */
public final class ScriptedDialogs implements Dialogs {
    private final Queue<List<Path>> paths = new ConcurrentLinkedQueue<>();
    private final Queue<String> answers = new ConcurrentLinkedQueue<>();
    private final List<String> asked = new CopyOnWriteArrayList<>();

    /** What the next file or folder chooser returns. */
    public void willChoose(Path... chosen) {
        paths.add(List.of(chosen));
    }

    public void willAnswer(String answer) {
        answers.add(answer);
    }

    public List<String> asked() {
        return asked;
    }

    @Override
    public List<Path> openFiles(String title, ExtensionFilter... types) {
        return Objects.requireNonNullElse(paths.poll(), List.of());
    }

    @Override
    public Optional<Path> openFile(String title, ExtensionFilter... types) {
        return openFiles(title).stream().findFirst();
    }

    @Override
    public Optional<Path> saveFile(String title, String suggestedName, ExtensionFilter... types) {
        return openFile(title);
    }

    @Override
    public Optional<Path> chooseFolder(String title) {
        return openFile(title);
    }

    @Override
    public Optional<String> ask(String question, String detail, String... offered) {
        asked.add(question);
        Optional<String> answer = Optional.ofNullable(answers.poll());
        answer.ifPresent(given -> assertThat(offered).contains(given));
        return answer;
    }

    @Override
    public void adopt(Dialog<?> dialog) {}
}
