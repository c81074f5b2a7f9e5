package likeness.ui;

import atlantafx.base.theme.Styles;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.StackPane;
import likeness.ui.page.Page;
import likeness.ui.page.Widgets;
import likeness.ui.state.Workspace;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/**
 * The tabs, which follow {@link Workspace#page()}. With no truth, those of experiments wait behind a button. A page's
 * controls are built when it is first shown.
 */
final class PageTabs {
    private final Workspace workspace;
    private final Map<Page, Tab> tabOf = new LinkedHashMap<>();
    private final TabPane tabs = Widgets.styled(new TabPane(), "pages");
    private final ToggleButton experiments = new ToggleButton("Experiments", new FontIcon(Feather.SLIDERS));
    private Page inFront;
    private boolean isArranging;

    PageTabs(List<Page> pages, Workspace workspace) {
        this.workspace = workspace;
        pages.forEach(page -> tabOf.put(page, tab(page)));
        inFront = titled(workspace.page().get()).orElse(pages.get(0));
    }

    Node view() {
        arrange();
        show(inFront);
        workspace.page().subscribe(() -> titled(workspace.page().get()).ifPresent(this::turnTo));
        workspace.showsExperiments().subscribe(this::arrange);
        tabs.getSelectionModel().selectedItemProperty().subscribe((before, now) -> {
            if (!isArranging && now != null) {
                workspace.page().set((String) now.getUserData());
            }
        });
        StackPane view = new StackPane(tabs, experimentsButton());
        view.setAlignment(Pos.TOP_RIGHT);
        return view;
    }

    private Node experimentsButton() {
        experiments.setId("experiments");
        experiments.setTooltip(Widgets.tooltip("The pages for studying models: Training, Evaluation, Sweep and Rules"));
        experiments.setOnAction(event -> {
            boolean isAsked = experiments.isSelected();
            if (!isAsked && Pages.isExperiment(inFront)) {
                workspace.page().set("Data");
            }
            workspace.asksForExperiments().set(isAsked);
        });
        StackPane.setMargin(experiments, new Insets(5, 10, 0, 0));
        return Widgets.shownWhen(
                workspace.data().hasTruth().not(), Widgets.styled(experiments, Styles.SMALL, "experiments"));
    }

    private void turnTo(Page page) {
        // Left on the hidden page, the focus would jump to the sidebar.
        if (tabs.isFocusWithin()) {
            tabs.requestFocus();
        }
        inFront.setShowing(false);
        inFront = page;
        arrange();
        show(page);
    }

    /** An experiment page that a menu or a project turns to brings the others with it. */
    private void arrange() {
        boolean showsAll = workspace.showsExperiments().get() || Pages.isExperiment(inFront);
        List<Tab> wanted = tabOf.keySet().stream()
                .filter(page -> showsAll || !Pages.isExperiment(page))
                .map(this::tabOf)
                .toList();
        isArranging = true;
        tabs.getTabs().retainAll(wanted);
        for (int place = 0; place < wanted.size(); place++) {
            if (!tabs.getTabs().contains(wanted.get(place))) {
                tabs.getTabs().add(place, wanted.get(place));
            }
        }
        tabs.getSelectionModel().select(tabOf(inFront));
        isArranging = false;
        experiments.setSelected(showsAll);
    }

    private void show(Page page) {
        if (tabOf(page).getContent() == null) {
            tabOf(page).setContent(page.view());
        }
        page.setShowing(true);
    }

    private Optional<Page> titled(String title) {
        return tabOf.keySet().stream()
                .filter(page -> page.title().equals(title))
                .findFirst();
    }

    private Tab tabOf(Page page) {
        return Objects.requireNonNull(tabOf.get(page));
    }

    private static Tab tab(Page page) {
        Tab tab = new Tab(page.caption());
        tab.setUserData(page.title());
        tab.setId("page-" + page.title().toLowerCase(Locale.ROOT).replace(' ', '-'));
        tab.setClosable(false);
        return tab;
    }
}
