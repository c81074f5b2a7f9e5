package likeness.ui;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanExpression;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.input.KeyCombination;
import javafx.stage.FileChooser.ExtensionFilter;
import likeness.chart.Figure;
import likeness.engine.Slot;
import likeness.format.file.Origin;
import likeness.ui.page.Page;
import likeness.ui.page.Shell;
import likeness.ui.page.Widgets;
import likeness.ui.project.Commands;
import likeness.ui.project.Preferences;
import likeness.ui.project.Session;
import likeness.ui.project.Starter;
import likeness.ui.state.RunControl;
import likeness.ui.state.Workspace;

/** The menu bar, which also holds every shortcut. */
final class Menus {
    private final Shell shell;
    private final Workspace workspace;
    private final Session session;
    private final Commands commands;
    private final Preferences preferences;
    private final Pages pages;
    private final PaneMenus panes;
    private final BooleanExpression hasData;

    Menus(Shell shell, Session session, Commands commands, Preferences preferences, Pages pages, PaneMenus panes) {
        this.shell = shell;
        this.workspace = shell.workspace();
        this.session = session;
        this.commands = commands;
        this.preferences = preferences;
        this.pages = pages;
        this.panes = panes;
        this.hasData = workspace
                .data()
                .training()
                .isNotNull()
                .and(workspace.loader().busy().not());
    }

    MenuBar view(Runnable quit) {
        MenuBar bar = new MenuBar(file(quit), run(), looks(), help());
        bar.setUseSystemMenuBar(true);
        return bar;
    }

    private Menu file(Runnable quit) {
        Menu samples = new Menu("Open a sa_mple");
        for (Starter sample : Starter.values()) {
            samples.getItems().add(item(sample.title(), "", () -> session.open(sample)));
        }
        Menu export = new Menu("_Export");
        export.getItems().addAll(pages.exports());
        export.getItems().add(item("All _charts…", "Shortcut+Shift+E", this::exportCharts));
        panes.addTableItems(export);
        return new Menu(
                "_File",
                null,
                item("_Open data…", "Shortcut+O", () -> commands.chooseData(Slot.TRAINING)),
                item("Open data_base…", "", () -> commands.chooseTable(Slot.TRAINING)),
                item("Open a _folder of Parquet files…", "", commands::chooseParts),
                when(hasData, item("Open data to _test or match…", "Shortcut+T", () -> commands.chooseData(Slot.TEST))),
                when(
                        hasData,
                        item(
                                "Add tr_uth to the shown set…",
                                "",
                                () -> commands.chooseTruth(workspace.data().shownSlot()))),
                when(
                        hasData,
                        item(
                                "Replace a file with _newer data…",
                                "",
                                () -> shell.showPage().accept("Changes"))),
                item("Open a _project…", "Shortcut+Shift+O", commands::chooseProject),
                samples,
                recent(),
                new SeparatorMenuItem(),
                when(hasData, item("_Save the project", "Shortcut+S", session.saving()::save)),
                when(hasData, item("Save the project _as…", "Shortcut+Shift+S", session.saving()::saveAs)),
                new SeparatorMenuItem(),
                when(hasData, item("Apply a saved mo_del…", "Shortcut+M", commands::chooseModel)),
                when(
                        workspace.results().model().isNotNull(),
                        item("Save the mode_l…", "Shortcut+Shift+M", commands::saveModel)),
                export,
                new SeparatorMenuItem(),
                item("_Quit", "Shortcut+Q", quit));
    }

    private Menu recent() {
        Menu menu = new Menu("Open _recent");
        Runnable fill = () -> {
            menu.getItems().clear();
            for (List<Path> files : preferences.recent()) {
                String names =
                        files.stream().map(file -> Origin.of(file).name()).collect(Collectors.joining(", "));
                MenuItem item = item(names + "  –  " + files.get(0).getParent(), "", () -> session.open(files));
                item.setMnemonicParsing(false);
                menu.getItems().add(item);
            }
            menu.getItems().addAll(new SeparatorMenuItem(), item("_Clear this list", "", preferences.recent()::clear));
            menu.setDisable(preferences.recent().isEmpty());
        };
        preferences.recent().subscribe(fill);
        fill.run();
        return menu;
    }

    private Menu run() {
        RunControl control = workspace.control();
        BooleanExpression canTrain = hasData.and(workspace.data().hasTruth());
        BooleanExpression isUnderWay = control.state().isNotEqualTo(RunControl.State.IDLE);
        Runnable go = () -> {
            if (workspace.data().hasTruth().get()) {
                control.runOrPause();
            } else {
                commands.findDuplicates();
            }
        };
        MenuItem run = when(hasData, item("", "F5", go));
        run.textProperty().bind(workspace.data().hasTruth().map(truth -> truth ? "_Run or pause" : "_Find duplicates"));
        MenuItem unaided = item("_Learn without the truth", "", commands::findDuplicates);
        unaided.visibleProperty().bind(canTrain);
        CheckMenuItem live = new CheckMenuItem("_Preview as settings change");
        live.selectedProperty().bindBidirectional(control.liveSettings());
        MenuItem step = when(canTrain, item("_Step one generation", "F6", control::step));
        MenuItem stop = when(isUnderWay, item("S_top and keep the best", "F7", control::stop));
        MenuItem separator = new SeparatorMenuItem();
        List.of(step, stop, separator, live)
                .forEach(ofTraining -> ofTraining.visibleProperty().bind(workspace.showsExperiments()));
        return new Menu(
                "_Run",
                null,
                run,
                step,
                stop,
                when(
                        Bindings.isNotEmpty(workspace.jobs().running()),
                        item("_Cancel", "Shortcut+Period", workspace.jobs()::cancelAll)),
                separator,
                unaided,
                item("Load _operators from a jar…", "", this::loadOperators),
                live);
    }

    private Menu looks() {
        Menu menu = new Menu("_View");
        for (Page page : pages.all()) {
            int number = menu.getItems().size() + 1;
            String shortcut = number <= 10 ? "Shortcut+" + number % 10 : "";
            menu.getItems()
                    .add(item(page.caption(), shortcut, () -> shell.showPage().accept(page.title())));
        }
        CheckMenuItem dark = new CheckMenuItem("_Dark theme");
        dark.setAccelerator(KeyCombination.valueOf("Shortcut+Shift+D"));
        dark.selectedProperty().bindBidirectional(preferences.dark());
        menu.getItems().add(new SeparatorMenuItem());
        panes.addFillItems(menu);
        menu.getItems().addAll(new SeparatorMenuItem(), dark);
        return menu;
    }

    private Menu help() {
        return new Menu(
                "_Help",
                null,
                item("_Getting started", "F1", () -> Help.gettingStarted(shell.dialogs())),
                item("_Licences", "", () -> Licences.show(shell)),
                item("_About Likeness", "", () -> Help.about(shell.dialogs())));
    }

    private void loadOperators() {
        shell.dialogs()
                .openFile("Load operators from a jar that you trust", new ExtensionFilter("Jar files", "*.jar"))
                .ifPresent(workspace.jobs()::loadPlugins);
    }

    private void exportCharts() {
        List<Supplier<List<Figure>>> sources =
                pages.all().stream().map(Page::figures).toList();
        workspace
                .jobs()
                .run(
                        "Gathering charts",
                        work -> sources.stream()
                                .flatMap(source -> source.get().stream())
                                .toList(),
                        shell.figures()::saveAll);
    }

    private static MenuItem item(String text, String shortcut, Runnable action) {
        MenuItem item = Widgets.menuItem(text, action);
        if (!shortcut.isEmpty()) {
            item.setAccelerator(KeyCombination.valueOf(shortcut));
        }
        return item;
    }

    private static MenuItem when(BooleanExpression condition, MenuItem item) {
        item.disableProperty().bind(condition.not());
        return item;
    }
}
