package likeness.ui;

import java.util.ArrayList;
import java.util.List;
import likeness.ui.clusters.ClustersPage;
import likeness.ui.data.DataPage;
import likeness.ui.evaluation.EvaluationPage;
import likeness.ui.page.Page;
import likeness.ui.page.Shell;
import likeness.ui.pair.RulingBook;
import likeness.ui.review.ReviewPage;
import likeness.ui.rules.RulesPage;
import likeness.ui.sweep.SweepPage;
import likeness.ui.training.TrainingPage;

/** The window's pages, in the order of their tabs. */
final class Pages {
    private Pages() {}

    static List<Page> all(Shell shell) {
        List<Page> pages = new ArrayList<>();
        pages.add(new DataPage(shell));
        pages.add(new TrainingPage(shell));
        pages.add(new EvaluationPage(shell));

        RulingBook book = new RulingBook(shell.workspace(), shell.dialogs());
        pages.add(new ClustersPage(shell, book));
        pages.add(new SweepPage(shell));
        pages.add(new ReviewPage(shell, book));

        pages.add(new RulesPage(shell));

        return pages;
    }
}
