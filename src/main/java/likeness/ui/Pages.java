package likeness.ui;

import java.util.ArrayList;
import java.util.List;
import javafx.scene.control.MenuItem;
import likeness.ui.changes.ChangesPage;
import likeness.ui.clusters.ClustersPage;
import likeness.ui.data.DataPage;
import likeness.ui.evaluation.EvaluationPage;
import likeness.ui.export.ExportPage;
import likeness.ui.lookup.LookupPage;
import likeness.ui.page.Page;
import likeness.ui.page.Shell;
import likeness.ui.pair.RulingBook;
import likeness.ui.review.ReviewPage;
import likeness.ui.rules.RulesPage;
import likeness.ui.sweep.SweepPage;
import likeness.ui.training.TrainingPage;

/** The window's pages, in the order of their tabs, and what they can export. */
record Pages(List<Page> all, List<MenuItem> exports) {
    static Pages of(Shell shell) {
        List<Page> pages = new ArrayList<>();
        List<MenuItem> exports = new ArrayList<>();
        pages.add(new DataPage(shell));
        pages.add(new TrainingPage(shell));
        pages.add(new EvaluationPage(shell));

        RulingBook book = new RulingBook(shell.workspace(), shell.dialogs());
        pages.add(new ClustersPage(shell, book));
        pages.add(new SweepPage(shell));
        pages.add(new ReviewPage(shell, book));

        pages.add(new RulesPage(shell));

        pages.add(new ExportPage(shell, exports));
        pages.add(new ChangesPage(shell));
        pages.add(new LookupPage(shell));

        pages.forEach(page -> exports.addAll(page.exports()));
        return new Pages(pages, exports);
    }

    /** Whether the page is for studying models, and so no step of an analyst's job. */
    static boolean isExperiment(Page page) {
        return page instanceof TrainingPage
                || page instanceof EvaluationPage
                || page instanceof SweepPage
                || page instanceof RulesPage;
    }
}
