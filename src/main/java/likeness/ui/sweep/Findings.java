package likeness.ui.sweep;

import java.util.Optional;
import likeness.chart.Figure;
import likeness.chart.plot.Plot;
import likeness.chart.sweep.SweepCurves;
import likeness.chart.sweep.SweepFigures;
import likeness.lab.sweep.Ranking;
import likeness.lab.sweep.Standings;
import likeness.lab.sweep.SweepResult;
import likeness.lab.sweep.Verdict;

/** All that the page shows of a sweep, worked out off the UI thread. */
record Findings(
        Lens lens,
        Ranking ranking,
        Verdict verdict,
        Standings standings,
        Optional<Plot> curves,
        Optional<Figure> boxes,
        Optional<Figure> heatMap) {
    static Findings of(SweepResult result, Lens lens) {
        Ranking ranking = lens.rank(result);
        return new Findings(
                lens,
                ranking,
                Verdict.of(ranking),
                Standings.of(ranking),
                SweepCurves.of(ranking, lens.pace(), lens.logScale()),
                SweepFigures.boxes(ranking),
                SweepFigures.heatMap(ranking));
    }
}
