package likeness.chart.view;

import javafx.event.Event;
import javafx.event.EventType;

/** Fired at a pane that should fill the window or, if it does, go back to its page. */
public final class FillRequest extends Event {
    public static final EventType<FillRequest> TYPE = new EventType<>(Event.ANY, "FILL_REQUEST");

    private static final long serialVersionUID = 1;

    public FillRequest() {
        super(TYPE);
    }
}
