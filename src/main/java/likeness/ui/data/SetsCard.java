package likeness.ui.data;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Optional;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import likeness.engine.ProfileSet;
import likeness.format.data.OpenedTruth;
import likeness.format.data.TrainTestOverlap;
import likeness.ui.page.Formats;
import likeness.ui.page.Widgets;
import likeness.ui.state.DataSets;
import likeness.ui.state.Lane;
import likeness.ui.state.Workspace;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The truth, and what the training and test sets have in common. It warns of an overlap whichever page shows. */
final class SetsCard {
    private static final List<Integer> PERCENTS = List.of(20, 30, 50);

    private final Workspace workspace;
    private final Lane comparing;
    private final ObjectProperty<Optional<TrainTestOverlap>> foundOverlap =
            new SimpleObjectProperty<>(Optional.empty());

    SetsCard(Workspace workspace) {
        this.workspace = workspace;
        this.comparing = workspace.jobs().lane();
        workspace.data().training().subscribe((before, now) -> compare());
        workspace.data().test().subscribe((before, now) -> compare());
        foundOverlap.subscribe((before, now) -> {
            List<String> outdated = before.map(TrainTestOverlap::warnings).orElse(List.of());
            workspace.notices().open().removeIf(notice -> outdated.contains(notice.text()));
            now.ifPresent(found -> found.warnings().forEach(workspace.notices()::warn));
        });
    }

    Node view() {
        DataSets data = workspace.data();
        Label truth = Widgets.note("");
        truth.setId("truth");
        truth.textProperty().bind(data.shown().map(SetsCard::truth));
        Label overlap = Widgets.note("");
        overlap.setId("overlap");
        overlap.textProperty()
                .bind(Bindings.createStringBinding(this::overlap, foundOverlap, data.test(), data.hasTruth()));

        MenuButton split =
                Widgets.styled(new MenuButton("Split by entity", new FontIcon(Feather.SCISSORS)), Styles.SMALL);
        split.setId("split");
        PERCENTS.forEach(percent -> split.getItems()
                .add(Widgets.menuItem(
                        "Test on " + percent + "% of the entities",
                        () -> workspace.loader().split(percent / 100.0))));
        BooleanBinding isSplit = Bindings.createBooleanBinding(workspace.loader()::isSplit, data.test());
        Widgets.shownWhen(data.hasTruth().and(data.test().isNull().or(isSplit)), split);
        Button join = Widgets.button("Undo", Feather.CORNER_UP_LEFT, workspace.loader()::closeTest, Styles.SMALL);
        join.setId("undo-split");
        Widgets.shownWhen(isSplit, join);
        VBox card = Widgets.card(
                Widgets.label("Truth", "heading"),
                truth,
                Widgets.label("Training and test", "heading"),
                overlap,
                Widgets.row(split, join),
                new Region());
        card.setMinHeight(0);
        card.disableProperty().bind(workspace.loader().refused().isNotNull());
        return card;
    }

    private void compare() {
        ProfileSet training = workspace.data().training().get();
        ProfileSet test = workspace.data().test().get();
        foundOverlap.set(Optional.empty());
        comparing.run(
                "Comparing the sets",
                work -> training == null || test == null
                        ? Optional.<TrainTestOverlap>empty()
                        : Optional.of(between(training, test)),
                foundOverlap::set);
    }

    /** The halves of a split have one truth between them, and share no entity. */
    private static TrainTestOverlap between(ProfileSet training, ProfileSet test) {
        return training.openedTruth().isPresent()
                        && test.openedTruth().isPresent()
                        && training.files().dataset().equals(training.dataset())
                ? TrainTestOverlap.between(
                        training.openedTruth().get(), test.openedTruth().get())
                : TrainTestOverlap.between(training.dataset(), test.dataset());
    }

    private String overlap() {
        if (workspace.data().test().get() == null) {
            return workspace.data().hasTruth().get()
                    ? "There is no test set, so figures are measured on the profiles that were learned from. Hold some back for honest ones."
                    : "There is no test set.";
        }
        return foundOverlap
                .get()
                .map(found -> found.warnings().stream().findFirst().orElse("They share no profile and no entity."))
                .orElse("Comparing…");
    }

    private static String truth(ProfileSet set) {
        return set.truth()
                .map(truth -> set.openedTruth().map(OpenedTruth::form).orElse("Truth")
                        + set.truthFile().map(file -> ", from " + file.name()).orElse("") + ". "
                        + Formats.count(truth.matches()) + " of " + Formats.count(truth.known(), "pair") + " match.")
                .orElse(
                        "None, so Likeness learns from the data alone. If a column names each profile's entity, give it the role Truth.");
    }
}
