package likeness.ui.clusters;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SplitPane;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import likeness.chart.Figure;
import likeness.chart.figures.Waterfall;
import likeness.chart.graph.ClusterGraph;
import likeness.chart.view.FigureView;
import likeness.cluster.Clusters;
import likeness.engine.Cut;
import likeness.project.Export;
import likeness.ui.page.ExportItem;
import likeness.ui.page.Formats;
import likeness.ui.page.Page;
import likeness.ui.page.Shell;
import likeness.ui.page.Widgets;
import likeness.ui.pair.Keys;
import likeness.ui.pair.NoResult;
import likeness.ui.pair.RulesDialog;
import likeness.ui.pair.RulingBook;
import likeness.ui.pair.VectorDialog;
import org.kordamp.ikonli.feather.Feather;

/** The clusters at the one threshold: a list, the graph, the selected cluster's rows, and why a selected pair has its score. */
public final class ClustersPage implements Page {
    private final Shell shell;
    private final RulingBook book;
    private final ClustersModel model;
    private final ResultExport export;

    public ClustersPage(Shell shell, RulingBook book) {
        this.shell = shell;
        this.book = book;
        this.model = new ClustersModel(shell.workspace());
        this.export = new ResultExport(shell);
    }

    @Override
    public String title() {
        return "Clusters";
    }

    @Override
    public Node view() {
        SplitPane halves = Widgets.styled(new SplitPane(), "halves");
        ClusterList list = new ClusterList(model);

        LinkPane links = new LinkPane(shell, model, book, new Keys(halves));
        Region graph = new GraphPane(shell, model, () -> links.showPair(true)).view();
        graph.addEventHandler(MouseEvent.MOUSE_PRESSED, event -> list.focus());

        FigureView waterfall = shell.figures().view("Select a link to see why it has its score.");
        waterfall.setId("waterfall");
        model.detail()
                .subscribe(detail -> waterfall.show(
                        detail == null ? null : detail.waterfall().orElse(null)));
        waterfall.addControls(vectorsButton());
        Arrangement.keep(
                halves,
                list.view(),
                graph,
                links.view(waterfall),
                shell.workspace().showsExperiments());
        // An experiment is about scores, and a job about rows.
        shell.workspace().showsExperiments().subscribe(links::showPair);
        ObservableValue<Boolean> hasClusters = model.advising().map(advising -> !advising);
        halves.visibleProperty().bind(hasClusters);
        StackPane body = new StackPane(halves, Widgets.shownWhen(model.advising(), new NoMatches(shell, model).view()));
        VBox.setVgrow(body, Priority.ALWAYS);
        Node trust = Widgets.shownWhen(
                model.listing().flatMap(listing -> hasClusters).orElse(false), new TrustBanner(shell, model).view());
        VBox page = Widgets.styled(new VBox(trust, summary(), sourceLinks(), body), "page", "clusters");
        // Splitting the last match must not take Undo out of sight.
        book.answers().subscribe((before, now) -> {
            if (before != null && now != null && model.showing().get()) {
                model.browse();
            }
        });
        // The arrow keys then work down the list at once.
        model.showing()
                .flatMap(showing -> model.listing().map(listing -> showing))
                .orElse(false)
                .subscribe(ready -> {
                    if (ready) {
                        Platform.runLater(list::focus);
                    }
                });
        return NoResult.or(page, shell.workspace(), Feather.SHARE_2, "No clusters yet");
    }

    private Node vectorsButton() {
        Button button = Widgets.button(
                "Vectors",
                Feather.GRID,
                () -> Optional.ofNullable(model.detail().get())
                        .ifPresent(detail -> new VectorDialog(
                                        shell,
                                        detail.comparison(),
                                        detail.vectors().orElseThrow())
                                .show()),
                Styles.SMALL,
                Styles.FLAT);
        button.setId("show-vectors");
        return Widgets.shownWhen(
                model.detail().map(detail -> detail.vectors().isPresent()).orElse(false), button);
    }

    @Override
    public void setShowing(boolean showing) {
        model.showing().set(showing);
    }

    @Override
    public Supplier<List<Figure>> figures() {
        Cut cut = shell.workspace().results().cut().get();
        Optional<Waterfall> waterfall =
                Optional.ofNullable(model.detail().get()).flatMap(Detail::waterfall);
        return () -> {
            List<Figure> figures = new ArrayList<>(waterfall.stream().toList());
            if (cut != null) {
                figures.addAll(ClusterGraph.all(Listing.mapOf(cut)));
            }
            return figures;
        };
    }

    @Override
    public List<MenuItem> exports() {
        ObservableValue<Boolean> isReady = shell.workspace().results().cut().isNotNull();
        MenuItem clusters = new ExportItem(
                "Clusters…",
                ExportDialog.help(Export.Content.CLUSTERS),
                isReady,
                () -> export.ask(Export.Content.CLUSTERS));
        clusters.setAccelerator(KeyCombination.valueOf("Shortcut+E"));
        return List.of(
                new ExportItem(
                        "Merged rows…",
                        ExportDialog.help(Export.Content.MERGED),
                        isReady,
                        () -> export.ask(Export.Content.MERGED)),
                clusters,
                new ExportItem(
                        "Scored pairs…",
                        ExportDialog.help(Export.Content.PAIRS),
                        isReady,
                        () -> export.ask(Export.Content.PAIRS)));
    }

    private Node sourceLinks() {
        Label links = Widgets.note("");
        links.setId("source-links");
        links.textProperty()
                .bind(shell.workspace()
                        .results()
                        .cut()
                        .map(cut -> cut.sourceLinks().describe()));
        return Widgets.shownWhen(links.textProperty().isNotEmpty(), links);
    }

    private Node summary() {
        Label summary = Widgets.label("", "heading");
        summary.setId("cluster-summary");
        Label listed = Widgets.shownWhen(model.advising().map(advising -> !advising), Widgets.label("", "note"));
        model.listing().subscribe(listing -> {
            if (listing != null) {
                Clusters clusters = listing.map().clusters();
                int profiles = clusters.clusterOf().length;
                summary.setText(
                        Formats.count(profiles, "profile") + " in " + Formats.count(clusters.count(), "cluster"));
                listed.setText(Formats.count(profiles - clusters.count(), "duplicate") + " · "
                        + Formats.count(listing.clusters().length, "cluster")
                        + (listing.query().isBlank() ? " with links or near misses listed" : " found"));
            }
        });
        Button save = Widgets.button("Export…", Feather.DOWNLOAD, export::ask, Styles.SMALL, Styles.ACCENT);
        save.setId("export-result");
        Button rules = RulesDialog.button(shell, book);
        rules.setId("your-rules");
        summary.setMinWidth(Region.USE_PREF_SIZE);
        listed.setWrapText(true);
        listed.setMinHeight(Region.USE_PREF_SIZE);
        return Widgets.row(summary, listed, Widgets.spacer(), rules, save);
    }
}
