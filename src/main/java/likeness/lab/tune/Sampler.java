package likeness.lab.tune;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import likeness.lab.sweep.SweepAxis;
import likeness.learn.Domain;
import likeness.learn.Setting;

/** Draws combinations that have not raced yet: at first anywhere, and in each later round nearer to the elite. */
final class Sampler {
    private static final int TRIES_NEAR = 20;
    private static final int TRIES = 2000;

    private final TuningPlan plan;
    private final Random random;
    private final Set<List<String>> drawn = new HashSet<>();

    Sampler(TuningPlan plan) {
        this.plan = plan;
        this.random = new Random(plan.base().whole(Setting.SEED));
        drawn.add(plan.effective(plan.startingValues()));
    }

    /**
     * Up to so many; fewer if the combinations run out.
     *
     * @param elite best first; empty in the first round
     * @param progress the share of the rounds that are over
     */
    List<List<String>> draw(int count, List<Candidate> elite, double progress) {
        List<List<String>> fresh = new ArrayList<>();
        int failures = 0;
        while (fresh.size() < count && failures < TRIES) {
            List<String> values =
                    elite.isEmpty() || failures >= TRIES_NEAR ? anywhere() : near(parent(elite), progress);
            if (drawn.add(plan.effective(values))) {
                fresh.add(values);
                failures = 0;
            } else {
                failures++;
            }
        }
        return fresh;
    }

    private List<String> anywhere() {
        return plan.axes().stream().map(this::any).toList();
    }

    /** The better of two drawn at random, so that the chance falls evenly with rank. */
    private Candidate parent(List<Candidate> elite) {
        return elite.get(Math.min(random.nextInt(elite.size()), random.nextInt(elite.size())));
    }

    private List<String> near(Candidate parent, double progress) {
        return IntStream.range(0, plan.axes().size())
                .mapToObj(axis -> near(plan.axes().get(axis), parent.values().get(axis), progress))
                .toList();
    }

    /** A choice is kept ever more often, and a number takes ever shorter steps along its list. */
    private String near(SweepAxis axis, String value, double progress) {
        List<String> values = axis.values();
        int at = values.indexOf(value);
        Domain domain = axis.setting().domain();
        boolean isNumber = !(domain instanceof Domain.Choice || domain instanceof Domain.Switch);
        if (!isNumber || at < 0) {
            return random.nextDouble() < progress ? value : any(axis);
        }
        double deviation = Math.max(0.6, values.size() / 2.0 * Math.pow(1 - progress, 2));
        return values.get((int) Math.max(
                0, Math.min(values.size() - 1, at + Math.round(deviation * random.nextGaussian()))));
    }

    private String any(SweepAxis axis) {
        return axis.values().get(random.nextInt(axis.values().size()));
    }
}
