package likeness.ui;

import java.util.Locale;
import javafx.scene.Node;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import likeness.ui.page.Page;
import likeness.ui.page.Widgets;

/** The tabs. A page's controls are built when it is first shown. */
final class PageTabs {
    private final TabPane tabs = Widgets.styled(new TabPane(), "pages");

    void add(Page page) {
        Tab tab = new Tab(page.title());
        tab.setId("page-" + page.title().toLowerCase(Locale.ROOT));
        tab.setClosable(false);
        tab.selectedProperty().addListener((property, before, selected) -> {
            if (tab.getContent() == null) {
                tab.setContent(page.view());
            }
            page.setShowing(selected);
        });
        tabs.getTabs().add(tab);
    }

    void show(String title) {
        tabs.getTabs().stream().filter(tab -> tab.getText().equals(title)).forEach(tabs.getSelectionModel()::select);
    }

    Node view() {
        return tabs;
    }
}
