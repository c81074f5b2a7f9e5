package likeness.ui.page;

import java.awt.image.BufferedImage;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.stage.FileChooser.ExtensionFilter;
import likeness.chart.ChartFormat;
import likeness.chart.Figure;
import likeness.chart.FigureFiles;
import likeness.chart.Print;
import likeness.chart.PrintSize;
import likeness.chart.view.FigureActions;
import likeness.chart.view.FigureView;
import likeness.format.file.SafeFile;
import likeness.text.Wording;
import likeness.ui.state.Lane;
import likeness.ui.state.Workspace;
import likeness.work.Work;

/** Saves and copies the window's figures, off the UI thread, at the size that the user last chose. */
public final class FigureExports implements FigureActions {
    private final Workspace workspace;
    private final Dialogs dialogs;
    private PrintSize size = PrintSize.DEFAULT;

    public FigureExports(Workspace workspace, Dialogs dialogs) {
        this.workspace = workspace;
        this.dialogs = dialogs;
    }

    /** An empty view for a page to show figures in. The placeholder says what to do while there is none. */
    public FigureView view(String placeholder) {
        return new FigureView(this, placeholder);
    }

    @Override
    public void savePng(Figure figure) {
        askSize(
                figure,
                chosen -> dialogs.saveFileOfType(
                                "Save chart",
                                figure.caption().name() + ".png",
                                new ExtensionFilter("PNG image", "*.png"))
                        .ifPresent(file -> workspace.save(
                                file,
                                work -> FigureFiles.save(figure, new Print(ChartFormat.PNG, chosen, false), file))));
    }

    @Override
    public void saveCsv(Figure figure) {
        dialogs.saveFileOfType(
                        "Save the chart's numbers",
                        figure.caption().name() + ".csv",
                        new ExtensionFilter("CSV table", "*.csv"))
                .ifPresent(file -> workspace.save(file, work -> FigureFiles.saveNumbers(figure, file)));
    }

    @Override
    public void copy(Figure figure) {
        PrintSize chosen = size;
        workspace.jobs().run("Copying the chart", work -> image(figure, chosen), image -> {
            Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.IMAGE, image));
            workspace.notices().tell("Copied the chart.");
        });
    }

    /** Asks for a size and a folder, and saves each figure there as PNG and CSV. */
    public void saveAll(List<Figure> figures) {
        if (figures.isEmpty()) {
            workspace.notices().warn("There are no charts to export yet. Press Run first.");
            return;
        }

        askSize(
                figures.get(0),
                chosen -> saveInFolder(
                        Formats.count(figures.size(), "chart"),
                        FigureFiles.names(figures, Print.DEFAULT),
                        (folder, work) ->
                                FigureFiles.saveAll(figures, new Print(ChartFormat.PNG, chosen, false), folder, work)));
    }

    /**
     * Asks for a folder, and before replacing any of the named files in it. The open data is never replaced.
     *
     * @param what completes "Saved ..."
     */
    public void saveInFolder(String what, List<String> names, BiConsumer<Path, Work> writing) {
        dialogs.chooseFolder("Export " + what)
                .filter(folder -> mayReplace(folder, names))
                .ifPresent(folder -> {
                    List<Path> inputs = workspace.data().paths();
                    workspace
                            .jobs()
                            .perform(
                                    "Saving " + what,
                                    work -> {
                                        names.forEach(name -> SafeFile.checkOutput(folder.resolve(name), inputs));
                                        writing.accept(folder, work);
                                    },
                                    () -> workspace.notices().tell("Saved " + what + " in " + folder + "."));
                });
    }

    private boolean mayReplace(Path folder, List<String> names) {
        List<String> taken = names.stream()
                .filter(name -> Files.exists(folder.resolve(name)))
                .toList();
        return taken.isEmpty()
                || dialogs.ask(
                                "Replace " + Formats.count(taken.size(), "file") + "?",
                                "The folder already holds " + Wording.quoteAll(taken) + ".",
                                "Replace")
                        .isPresent();
    }

    private void askSize(Figure sample, Consumer<PrintSize> then) {
        Lane previews = workspace.jobs().lane();
        PrintSizeDialog dialog = new PrintSizeDialog(
                size, (wanted, show) -> previews.run("Drawing the chart", work -> image(sample, wanted), show));
        dialogs.adopt(dialog);
        dialog.setOnHidden(event -> Optional.ofNullable(dialog.getResult()).ifPresent(chosen -> {
            size = chosen;
            Platform.runLater(() -> then.accept(chosen));
        }));
        dialog.show();
    }

    private static Image image(Figure figure, PrintSize size) {
        BufferedImage drawn = FigureFiles.image(figure, size, false);
        int width = drawn.getWidth();
        int height = drawn.getHeight();
        WritableImage image = new WritableImage(width, height);
        image.getPixelWriter()
                .setPixels(
                        0,
                        0,
                        width,
                        height,
                        PixelFormat.getIntArgbInstance(),
                        drawn.getRGB(0, 0, width, height, null, 0, width),
                        0,
                        width);
        return image;
    }
}
