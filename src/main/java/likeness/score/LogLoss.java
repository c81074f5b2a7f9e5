package likeness.score;

/** The paper's loss, with predictions clamped so that a sure mistake costs a finite amount. */
public final class LogLoss {
    public static final double CLAMP = 1e-15;

    private LogLoss() {}

    public static double of(double score, boolean match) {
        double clamped = Math.min(Math.max(score, CLAMP), 1 - CLAMP);
        return match ? -Math.log(clamped) : -Math.log1p(-clamped);
    }
}
