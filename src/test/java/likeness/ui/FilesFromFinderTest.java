package likeness.ui;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.glass.ui.Application;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class FilesFromFinderTest extends WindowTest {
    private void send(Path... files) {
        Application glass = Application.GetApplication();
        act(() -> glass.getEventHandler()
                .handleOpenFilesAction(
                        glass, 0, Arrays.stream(files).map(Path::toString).toArray(String[]::new)));
    }

    @Test
    void aFileThatTheSystemHandsOverOpensAtLaunchOrLater() throws IOException {
        Path list = Files.writeString(folder.resolve("list.csv"), "id,name\n1,Ann\n2,Anne\n");
        Application.EventHandler before = Application.GetApplication().getEventHandler();
        try {
            FilesFromFinder finder = read(() -> FilesFromFinder.listen(List.of()));
            send(list, Path.of("likeness.Likeness"));
            assertThat(finder.atLaunch()).containsExactly(list);

            finder.thenOpenWith(workbench.session()::open);
            send(list);
            assertThat(read(() -> workspace.data().paths())).containsExactly(list);
        } finally {
            interact(() -> Application.GetApplication().setEventHandler(before));
        }
    }
}
