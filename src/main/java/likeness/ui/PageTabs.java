package likeness.ui;

import java.util.List;
import java.util.Locale;
import javafx.beans.property.StringProperty;
import javafx.scene.Node;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import likeness.ui.page.Page;
import likeness.ui.page.Widgets;
import likeness.ui.state.Workspace;

/** The tabs, which follow {@link Workspace#page()}. A page's controls are built when it is first shown. */
final class PageTabs {
    private PageTabs() {}

    static Node view(List<Page> pages, StringProperty shown) {
        TabPane tabs = Widgets.styled(new TabPane(), "pages");
        pages.forEach(page -> tabs.getTabs().add(tab(page)));
        shown.subscribe(title -> tabs.getTabs().stream()
                .filter(tab -> tab.getText().equals(title))
                .forEach(tabs.getSelectionModel()::select));
        // Only now, so that the first tab's page is not built unless it is the one to show.
        tabs.getSelectionModel().selectedIndexProperty().subscribe((before, now) -> {
            // Left on the hidden page, the focus would jump to the sidebar.
            if (tabs.isFocusWithin()) {
                tabs.requestFocus();
            }
            pages.get(before.intValue()).setShowing(false);
            show(pages.get(now.intValue()), tabs, shown);
        });
        show(pages.get(tabs.getSelectionModel().getSelectedIndex()), tabs, shown);
        return tabs;
    }

    private static Tab tab(Page page) {
        Tab tab = new Tab(page.title());
        tab.setId("page-" + page.title().toLowerCase(Locale.ROOT));
        tab.setClosable(false);
        return tab;
    }

    private static void show(Page page, TabPane tabs, StringProperty shown) {
        Tab tab = tabs.getTabs().get(tabs.getSelectionModel().getSelectedIndex());
        if (tab.getContent() == null) {
            tab.setContent(page.view());
        }
        page.setShowing(true);
        shown.set(page.title());
    }
}
