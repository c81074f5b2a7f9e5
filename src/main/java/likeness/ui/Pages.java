package likeness.ui;

import java.util.ArrayList;
import java.util.List;
import likeness.ui.evaluation.EvaluationPage;
import likeness.ui.page.Page;
import likeness.ui.page.Shell;
import likeness.ui.sweep.SweepPage;
import likeness.ui.training.TrainingPage;

/** The window's pages, in the order of their tabs. */
final class Pages {
    private Pages() {}

    static List<Page> all(Shell shell) {
        List<Page> pages = new ArrayList<>();
        pages.add(new TrainingPage(shell));
        pages.add(new EvaluationPage(shell));

        // Clusters, Review

        pages.add(new SweepPage(shell));

        // Rules

        return pages;
    }
}
