package likeness.chart.sweep;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import likeness.chart.Caption;
import likeness.chart.Numbers;
import likeness.chart.draw.Dash;
import likeness.chart.draw.Ink;
import likeness.chart.draw.Numerals;
import likeness.chart.draw.Pen;
import likeness.chart.plot.Axis;
import likeness.chart.plot.Band;
import likeness.chart.plot.Curve;
import likeness.chart.plot.Level;
import likeness.chart.plot.Mark;
import likeness.chart.plot.Plot;
import likeness.lab.statistics.Quartiles;
import likeness.lab.sweep.Entrant;
import likeness.lab.sweep.Ranking;
import likeness.lab.sweep.SweepResult;
import likeness.lab.sweep.Variant;
import likeness.text.EnumNames;

/** Median curves with quartile bands, for the best-ranked settings and the baselines. */
public final class SweepCurves {
    private static final int MOST_SHOWN = 6;
    static final int POINTS = 200;
    private static final String HELP = "Each line is the median, over the seeds, of the best so far; its band runs from"
            + " the lower to the upper quartile. Plot by evaluations to compare at equal cost, since Best Together"
            + " shrinks the population. Of many settings, the first six in the ranking are drawn.";

    private SweepCurves() {}

    /** Empty if the sweep trains several kinds of model, whose losses do not compare. */
    public static Optional<Plot> of(Ranking ranking, Entrant.Pace pace, boolean logScale) {
        SweepResult result = ranking.result();
        List<Entrant> shown = shown(ranking);
        if (shown.isEmpty()) {
            return Optional.empty();
        }
        boolean byGeneration = pace == Entrant.Pace.GENERATIONS;
        String measure =
                "Best " + uncapitalised(result.soleObjective().orElseThrow().title());
        return Optional.of(new Plot(
                new Caption(
                        "sweep-by-" + EnumNames.of(pace),
                        measure + " over " + Numerals.count(shown.get(0).runs().size(), "seed")
                                + (result.plan().runs()
                                                > MOST_SHOWN * result.plan().seeds()
                                        ? ", top " + MOST_SHOWN
                                        : ""),
                        "Medians and quartiles",
                        HELP),
                byGeneration
                        ? Axis.whole("Generation").from(1)
                        : Axis.whole("Evaluations").from(0),
                logScale ? Axis.log(measure + " so far") : Axis.linear(measure + " so far"),
                marks(ranking, shown, entrant -> entrant.band(pace, POINTS)),
                () -> numbers(
                        shown,
                        byGeneration ? "generation" : "evaluations",
                        entrant -> entrant.band(pace, Integer.MAX_VALUE))));
    }

    /** The entrants' medians and quartiles, over the level and the floor. */
    static List<Mark> marks(Ranking ranking, List<Entrant> shown, Function<Entrant, Entrant.Band> bandOf) {
        SweepResult result = ranking.result();
        List<Mark> marks = new ArrayList<>();
        Map<Ink, Integer> seen = new HashMap<>();
        for (Entrant entrant : shown) {
            Entrant.Band band = bandOf.apply(entrant);
            Ink ink = SweepFigures.ink(result, entrant, shown);
            Pen pen = Pen.of(ink).with(Dash.series(seen.merge(ink, 1, Integer::sum) - 1));
            if (entrant.variant().purpose() == Variant.Purpose.EQUAL_WEIGHTS) {
                marks.add(new Level(
                        entrant.name(),
                        band.quartiles().get(0).median(),
                        Pen.of(ink).with(Dash.DOTTED)));
            } else {
                marks.add(
                        0,
                        new Band(
                                entrant.name(),
                                band.places(),
                                each(band, Quartiles::lower),
                                each(band, Quartiles::upper),
                                ink));
                marks.add(new Curve(entrant.name(), band.places(), each(band, Quartiles::median), pen));
            }
        }
        if (ranking.measure().needsLevel()) {
            marks.add(new Level(
                    "Level " + Numerals.brief(ranking.level()),
                    ranking.level(),
                    Pen.thin(Ink.RED).with(Dash.LONG)));
        }
        if (result.floor() > 0) {
            marks.add(
                    new Level("Loss floor", result.floor(), Pen.thin(Ink.MUTED).with(Dash.DASHED)));
        }
        return marks;
    }

    static List<Entrant> shown(Ranking ranking) {
        List<Entrant> comparable = ranking.result().withComparableCurves();
        Set<Integer> leaders = Stream.concat(ranking.places().stream().map(Ranking.Place::entrant), comparable.stream())
                .filter(entrant -> !entrant.variant().isBaseline())
                .map(Entrant::index)
                .distinct()
                .limit(MOST_SHOWN)
                .collect(Collectors.toSet());
        return comparable.stream()
                .filter(entrant -> entrant.variant().isBaseline() || leaders.contains(entrant.index()))
                .toList();
    }

    private static String uncapitalised(String title) {
        return Character.toLowerCase(title.charAt(0)) + title.substring(1);
    }

    private static double[] each(Entrant.Band band, ToDoubleFunction<Quartiles> which) {
        return band.quartiles().stream().mapToDouble(which).toArray();
    }

    static Numbers numbers(List<Entrant> entrants, String place, Function<Entrant, Entrant.Band> bandOf) {
        List<List<Object>> rows = new ArrayList<>();
        for (Entrant entrant : entrants) {
            Entrant.Band band = bandOf.apply(entrant);
            for (int i = 0; i < band.places().length; i++) {
                Quartiles at = band.quartiles().get(i);
                rows.add(List.of(entrant.name(), (long) band.places()[i], at.lower(), at.median(), at.upper()));
            }
        }

        return new Numbers(List.of("setting", place, "lower_quartile", "median", "upper_quartile"), rows);
    }
}
