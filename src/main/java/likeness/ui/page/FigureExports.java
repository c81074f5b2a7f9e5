package likeness.ui.page;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.stage.FileChooser.ExtensionFilter;
import likeness.chart.ChartFormat;
import likeness.chart.Figure;
import likeness.chart.FigureFiles;
import likeness.chart.Numbers;
import likeness.chart.Print;
import likeness.chart.view.EditBook;
import likeness.chart.view.FigureActions;
import likeness.chart.view.FigureView;
import likeness.format.file.SafeFile;
import likeness.text.Wording;
import likeness.ui.state.Workspace;
import likeness.work.Work;

/** Saves and copies the window's figures, off the UI thread, with the user's edits and as the user last chose. */
public final class FigureExports implements FigureActions {
    private final Workspace workspace;
    private final Dialogs dialogs;
    private final EditBook edits = new EditBook();
    private Print print = Print.DEFAULT;

    public FigureExports(Workspace workspace, Dialogs dialogs) {
        this.workspace = workspace;
        this.dialogs = dialogs;
    }

    /** An empty view for a page to show figures in. The placeholder says what to do while there is none. */
    public FigureView view(String placeholder) {
        return new FigureView(this, placeholder);
    }

    @Override
    public EditBook edits() {
        return edits;
    }

    @Override
    public void edit(Figure figure) {
        save(figure, print.format());
    }

    @Override
    public void save(Figure figure, ChartFormat format) {
        Print start = new Print(format, print.size(), print.grey());
        ask(
                new FigureDialog(
                        figure,
                        start,
                        Optional.of(edits.of(figure)),
                        workspace.jobs().lane()),
                choice -> {
                    edits.set(figure, choice.edits());
                    if (choice.saves()) {
                        ChartFormat chosen = choice.print().format();
                        dialogs.saveFileOfType(
                                        "Save chart",
                                        choice.print().fileName(figure),
                                        new ExtensionFilter(chosen + " image", "*" + chosen.extension()))
                                .ifPresent(file -> workspace.save(
                                        file,
                                        work -> FigureFiles.save(
                                                choice.edits().applyTo(figure), choice.print(), file)));
                    }
                });
    }

    @Override
    public void saveLatex(Figure figure) {
        saveLatex(figure.caption().name(), figure::numbers);
    }

    /** Asks for a file, under a name with this stem, and saves the table there. It is fetched off the UI thread. */
    public void saveLatex(String stem, Supplier<Numbers> table) {
        dialogs.saveFileOfType("Save the table", stem + ".tex", new ExtensionFilter("LaTeX table", "*.tex"))
                .ifPresent(file -> workspace.save(file, work -> table.get().save(file)));
    }

    @Override
    public void saveCsv(Figure figure) {
        dialogs.saveFileOfType(
                        "Save the chart's numbers",
                        figure.caption().name() + ".csv",
                        new ExtensionFilter("CSV table", "*.csv"))
                .ifPresent(file -> workspace.save(file, work -> figure.numbers().save(file)));
    }

    @Override
    public void copy(Figure figure) {
        Print chosen = print;
        Figure edited = edits.applyTo(figure);
        workspace
                .jobs()
                .run("Copying the chart", work -> FigureDialog.image(edited, chosen.size(), chosen.grey()), image -> {
                    Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.IMAGE, image));
                    workspace.notices().tell("Copied the chart.");
                });
    }

    /** Asks for a format, a size and a folder, and saves each figure there with its numbers. */
    public void saveAll(List<Figure> figures) {
        if (figures.isEmpty()) {
            workspace.notices().warn("There are no charts to export yet. Press Run first.");
            return;
        }

        saveAll(Formats.count(figures.size(), "chart"), figures, List.of(), (folder, work) -> {});
    }

    /**
     * As {@link #saveAll(List)}, with other files beside the figures, of which there may then be none.
     *
     * @param what completes "Saved ..."
     */
    public void saveAll(
            String what,
            List<? extends Figure> figures,
            List<String> otherNames,
            BiConsumer<Path, Work> writingOthers) {
        List<Figure> edited = figures.stream().map(edits::applyTo).toList();
        Consumer<Print> saving = chosen -> saveInFolder(
                what,
                Stream.concat(otherNames.stream(), FigureFiles.names(edited, chosen).stream())
                        .toList(),
                (folder, work) -> {
                    writingOthers.accept(folder, work);
                    FigureFiles.saveAll(edited, chosen, folder, work);
                });
        if (edited.isEmpty()) {
            saving.accept(print);
        } else {
            ask(
                    new FigureDialog(
                            edited.get(0),
                            print,
                            Optional.empty(),
                            workspace.jobs().lane()),
                    choice -> saving.accept(choice.print()));
        }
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

    private void ask(FigureDialog dialog, Consumer<FigureDialog.Choice> then) {
        dialogs.adopt(dialog);
        dialog.setOnHidden(event -> Optional.ofNullable(dialog.getResult()).ifPresent(choice -> {
            print = choice.print();
            Platform.runLater(() -> then.accept(choice));
        }));
        dialog.show();
    }
}
