package likeness.ui.project;

import likeness.format.data.Sample;
import likeness.learn.ModelKind;
import likeness.learn.Settings;
import likeness.project.DataPlan;
import likeness.project.SetFiles;

/** The built-in samples that a project can start from. All are synthetic. */
public enum Starter {
    PAPER("The paper's experiment"),
    CUSTOMERS("Two customer exports"),
    CUSTOMERS_WITH_TRUTH("Two customer exports, with truth");

    private final String title;

    Starter(String title) {
        this.title = title;
    }

    public String title() {
        return title;
    }

    DataPlan plan() {
        return switch (this) {
            case PAPER -> new DataPlan(SetFiles.of(Sample.PAPER_TRAIN), SetFiles.of(Sample.PAPER_TEST), 0);
            case CUSTOMERS -> DataPlan.of(SetFiles.of(Sample.CUSTOMERS).withoutTruth());
            case CUSTOMERS_WITH_TRUTH -> new DataPlan(SetFiles.of(Sample.CUSTOMERS), null, 0.5);
        };
    }

    String page() {
        return this == CUSTOMERS ? "Data" : "Training";
    }

    Settings settings() {
        return this == PAPER ? Settings.of(ModelKind.COSINE) : Settings.defaults();
    }
}
