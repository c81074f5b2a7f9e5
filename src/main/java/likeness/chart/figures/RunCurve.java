package likeness.chart.figures;

import java.util.List;
import likeness.ga.Generation;
import likeness.ga.Goal;
import likeness.learn.SelectionMethod;
import likeness.learn.Setting;
import likeness.learn.Training;

/** One run's history, under the name that the legend gives it. */
public record RunCurve(String name, SelectionMethod method, Goal goal, double lossFloor, List<Generation> history) {
    /** The run as it stands. Call this on the thread that steps it. */
    public static RunCurve of(String name, Training training) {
        return new RunCurve(
                name,
                training.settings().choice(Setting.SELECTION, SelectionMethod.class),
                training.goal(),
                training.lossFloor(),
                training.history());
    }
}
