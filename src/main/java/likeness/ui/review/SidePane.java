package likeness.ui.review;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import likeness.cluster.HardRule;
import likeness.engine.Cut;
import likeness.review.rulings.Answers;
import likeness.review.rulings.Estimates;
import likeness.truth.Answer;
import likeness.ui.page.Formats;
import likeness.ui.page.Widgets;
import likeness.ui.pair.RulingBook;
import likeness.ui.state.Workspace;
import org.kordamp.ikonli.feather.Feather;

/** Beside the question: how far the review has come, the spot check, and the fields that must agree. */
final class SidePane {
    private final Workspace workspace;
    private final ReviewModel model;
    private final RulingBook book;

    SidePane(Workspace workspace, ReviewModel model, RulingBook book) {
        this.workspace = workspace;
        this.model = model;
        this.book = book;
    }

    Region view(Runnable export, Node allRules) {
        Node labels = mustAgree(allRules);
        VBox.setVgrow(labels, Priority.ALWAYS);
        return new VBox(10, progress(export), spotCheck(), labels);
    }

    private Node progress(Runnable export) {
        Label headline = Widgets.label("", "heading");
        headline.setId("review-progress");
        Label detail = Widgets.note("");
        Label counts = Widgets.label("");
        counts.setId("answer-counts");
        Button save = Widgets.iconButton("Export the answers as labelled pairs", Feather.DOWNLOAD, export);
        save.setId("export-answers");
        Runnable update = () -> {
            Answers answers = Objects.requireNonNullElse(book.answers().get(), Answers.NONE);
            counts.setText(answers.count(Answer.SAME) + " same · " + answers.count(Answer.DIFFERENT) + " different · "
                    + answers.count(Answer.UNKNOWN) + " unsure");
            save.setDisable(answers.decided().isEmpty());
            Progress progress = !workspace.runs().isTeachable()
                    ? new Progress(
                            "Answers bind the clusters",
                            "The model stays as it is. Only the one from Find duplicates learns from answers, on its own data.")
                    : model.exhausted().get()
                            ? new Progress("No questions left", "The model is sure of every other pair.")
                            : model.progress().get();
            headline.setText(progress.headline());
            headline.pseudoClassStateChanged(Styles.STATE_SUCCESS, progress.isSettled());
            long elsewhere = book.answers().get() == null ? 0 : book.rulings().stepsElsewhere(book.finder());
            detail.setText(progress.detail()
                    + (elsewhere == 0
                            ? ""
                            : "\nKept, but about profiles that are not in this data: "
                                    + Formats.count(elsewhere, "answer") + "."));
        };
        Stream.of(book.answers(), workspace.runs().current(), model.exhausted(), model.progress())
                .forEach(source -> source.subscribe((before, now) -> update.run()));
        update.run();
        return Widgets.card(
                Widgets.row(Widgets.label("YOUR ANSWERS", "caption"), Widgets.spacer(), save),
                counts,
                headline,
                detail);
    }

    private Node spotCheck() {
        Label headline = Widgets.label("", "heading");
        headline.setId("precision-estimate");
        headline.setMinHeight(Region.USE_PREF_SIZE);
        Label detail = Widgets.note("");
        Button start = Widgets.button("Draw a sample", Feather.SHUFFLE, model::startSpotCheck, Styles.SMALL);
        start.setId("spot-check");
        Button toggle = Widgets.button(
                "", Feather.REPEAT, () -> model.checking().set(!model.checking().get()), Styles.SMALL, Styles.FLAT);
        toggle.textProperty().bind(model.checking().map(checking -> checking ? "Questions" : "Resume"));
        Runnable update = () -> model.tally().ifPresent(tally -> {
            Estimates estimates = Estimates.of(tally);
            headline.setText(estimates.headline());
            detail.setText(estimates.detail());
            Cut cut = workspace.results().cut().get();
            boolean hasLinks = cut != null
                    && (cut.clusters().count() < cut.clusters().clusterOf().length
                            || cut.matched().scoring().links().size() > 0);
            // A new sample would throw away the one that is being judged.
            start.setDisable(
                    !hasLinks || (model.checking().get() && !tally.open().isEmpty()));
            toggle.setVisible(model.checking().get() || !tally.open().isEmpty());
        });
        Stream.of(
                        book.answers(),
                        model.spotCheck(),
                        model.checking(),
                        workspace.results().cut())
                .forEach(source -> source.subscribe((before, now) -> update.run()));
        update.run();
        return Widgets.card(Widgets.label("SPOT CHECK", "caption"), headline, detail, Widgets.row(start, toggle));
    }

    private Node mustAgree(Node allRules) {
        FlowPane boxes = new FlowPane(6, 6);
        ObservableValue<List<String>> labels = workspace
                .results()
                .result()
                .map(result -> result.matched().dataset().fieldsInColumnOrder())
                .orElse(List.of());
        Runnable fill = () -> boxes.getChildren()
                .setAll(labels.getValue().stream().map(this::box).toList());
        labels.subscribe((before, now) -> fill.run());
        book.answers().subscribe(answers -> boxes.getChildren().forEach(box -> tick((CheckBox) box)));
        fill.run();
        ScrollPane scroller = new ScrollPane(boxes);
        scroller.setFitToWidth(true);
        scroller.setPrefHeight(40);
        return Widgets.card(
                Widgets.label("NEVER MERGE WHEN THIS DIFFERS", "caption"),
                Widgets.note("A blank does not differ, and an answer of Same still wins."),
                allRules,
                scroller);
    }

    private CheckBox box(String label) {
        CheckBox box = new CheckBox(label);
        box.setMnemonicParsing(false);
        box.setMinWidth(120);
        box.setMaxWidth(236);
        box.setTextOverrun(OverrunStyle.CENTER_ELLIPSIS);
        box.setTooltip(Widgets.tooltip(label));
        box.setOnAction(event -> book.setRule(new HardRule(HardRule.Kind.NEVER_IF_DIFFERENT, label), box.isSelected()));
        tick(box);
        return box;
    }

    private void tick(CheckBox box) {
        box.setSelected(book.rulings().rules().has(new HardRule(HardRule.Kind.NEVER_IF_DIFFERENT, box.getText())));
    }
}
