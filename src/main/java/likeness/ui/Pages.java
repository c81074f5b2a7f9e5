package likeness.ui;

import java.util.ArrayList;
import java.util.List;
import likeness.ui.page.Page;
import likeness.ui.page.Shell;

/** The window's pages, in the order of their tabs. */
final class Pages {
    private Pages() {}

    static List<Page> all(Shell shell) {
        List<Page> pages = new ArrayList<>();
        // Data, Training, Evaluation

        // Clusters, Review

        // Sweep

        // Rules

        return pages;
    }
}
