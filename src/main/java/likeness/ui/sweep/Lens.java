package likeness.ui.sweep;

import java.util.List;
import likeness.lab.sweep.Entrant;
import likeness.lab.sweep.Measure;
import likeness.lab.sweep.Ranking;
import likeness.lab.sweep.SweepReport;
import likeness.lab.sweep.SweepResult;
import likeness.learn.Domain;

/**
 * How a sweep's runs are compared and drawn. Changing it needs no new run.
 *
 * @param level as it was typed
 */
record Lens(Measure measure, String level, Entrant.Pace pace, boolean logScale) {
    static final Lens FIRST = new Lens(Measure.HELD_BACK_F1, Domain.AUTO, Entrant.Pace.GENERATIONS, true);

    Lens {
        Ranking.parseLevel(level);
    }

    Lens by(Measure other) {
        return new Lens(other, level, pace, logScale);
    }

    Lens atLevel(String other) {
        return new Lens(measure, other, pace, logScale);
    }

    Lens against(Entrant.Pace other) {
        return new Lens(measure, level, other, logScale);
    }

    Lens onLogScale(boolean other) {
        return new Lens(measure, level, pace, other);
    }

    SweepReport report(List<SweepResult> results) {
        return SweepReport.of(results, measure, Ranking.parseLevel(level));
    }
}
