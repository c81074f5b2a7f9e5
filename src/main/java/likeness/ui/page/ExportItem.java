package likeness.ui.page;

import javafx.beans.value.ObservableValue;
import javafx.scene.control.MenuItem;

/** An entry of File > Export that is part of the analyst's job, and so also a line of the Export page. */
public final class ExportItem extends MenuItem {
    private final String help;

    /**
     * @param title ends in an ellipsis, since the action asks where to write
     * @param help what the file holds and whom it is for, in a sentence or two
     */
    public ExportItem(String title, String help, ObservableValue<Boolean> isReady, Runnable action) {
        super(title);
        this.help = help;
        disableProperty().bind(isReady.map(ready -> !ready).orElse(true));
        setOnAction(event -> action.run());
    }

    public String help() {
        return help;
    }
}
