package likeness.ui;

import atlantafx.base.theme.Styles;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Button;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.util.Subscription;
import likeness.chart.view.FillRequest;
import likeness.ui.page.Widgets;
import org.kordamp.ikonli.feather.Feather;

/** Lends the whole window to one pane of a page. A stand-in keeps the pane's place until it goes back. */
final class FilledWindow {
    private record Loan(Region pane, Region standIn, double maxWidth, double maxHeight, Subscription watch) {}

    private final Node pages;
    private final BorderPane holder = Widgets.styled(new BorderPane(), "filled-window");
    private final StackPane view;
    private final ReadOnlyBooleanWrapper isFilled = new ReadOnlyBooleanWrapper();
    private Optional<Loan> loan = Optional.empty();

    FilledWindow(Node pages) {
        this.pages = pages;
        view = new StackPane(pages, holder);
        Button back =
                Widgets.button("Back to the page (Esc)", Feather.MINIMIZE_2, this::giveBack, Styles.FLAT, Styles.SMALL);
        back.setId("back-to-page");
        holder.setTop(Widgets.row(Widgets.spacer(), back));
        Widgets.shownWhen(isFilled, holder);
        pages.visibleProperty().bind(isFilled.not());
        view.addEventHandler(FillRequest.TYPE, event -> toggle((Region) event.getTarget()));
    }

    Parent view() {
        return view;
    }

    ReadOnlyBooleanProperty isFilled() {
        return isFilled.getReadOnlyProperty();
    }

    /** Fills the window with the pane or, if one already fills it, goes back to the page. */
    void toggle(Region pane) {
        if (loan.isPresent()) {
            giveBack();
        } else if (pane.getParent() instanceof Pane) {
            Region standIn = new Region();
            standIn.setPrefSize(pane.getWidth(), pane.getHeight());
            swap(pane, standIn);
            // The page may hide the pane, or drop it, when its data changes.
            Subscription watch = Subscription.combine(
                    standIn.sceneProperty().subscribe((before, now) -> Platform.runLater(this::giveBack)),
                    pane.visibleProperty().subscribe((before, now) -> Platform.runLater(this::giveBack)));
            loan = Optional.of(new Loan(pane, standIn, pane.getMaxWidth(), pane.getMaxHeight(), watch));
            setMaxSize(pane, Double.MAX_VALUE, Double.MAX_VALUE);
            holder.setCenter(pane);
            isFilled.set(true);
            pane.requestFocus();
        }
    }

    void giveBack() {
        loan.ifPresent(lent -> {
            loan = Optional.empty();
            lent.watch().unsubscribe();
            holder.setCenter(null);
            setMaxSize(lent.pane(), lent.maxWidth(), lent.maxHeight());
            swap(lent.standIn(), lent.pane());
            isFilled.set(false);
            pages.requestFocus();
        });
    }

    private static void setMaxSize(Region pane, double width, double height) {
        if (!pane.maxWidthProperty().isBound() && !pane.maxHeightProperty().isBound()) {
            pane.setMaxSize(width, height);
        }
    }

    /** Puts one node in another's place. A node carries its own layout constraints, so they come back with it. */
    private static void swap(Node out, Node in) {
        if (out.getParent() instanceof BorderPane border) {
            Stream.of(
                            border.centerProperty(),
                            border.topProperty(),
                            border.bottomProperty(),
                            border.leftProperty(),
                            border.rightProperty())
                    .filter(side -> out.equals(side.get()))
                    .forEach(side -> side.set(in));
        } else if (out.getParent() instanceof Pane parent) {
            parent.getChildren().set(parent.getChildren().indexOf(out), in);
        }
    }
}
