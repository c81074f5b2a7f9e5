package likeness.learn.evidence;

/**
 * The resemblance at which matches begin. Strangers grow quickly rarer as it rises; matches begin where that stops, and
 * a list in which it never stops has next to none. Resemblances are counted in percent.
 */
final class MatchOnset {
    private static final int LOWEST = 28;
    private static final int HIGHEST = 64;
    private static final int BAND = 10;

    /** The fall has stopped at a band when this many times as many pairs lie above it as in it. */
    private static final double LEVELLING_OFF = 1.5;

    private static final int FEWEST_MATCHES = 3;
    private static final double MARGIN = 0.12;

    /** Fewer pairs than this show no trend either way. */
    private static final int TOO_FEW_TO_TELL = 30;

    private static final float WHEN_TOO_FEW = 0.55f;
    private static final float WHEN_ALL_STRANGERS = 0.8f;

    private MatchOnset() {}

    static float of(Households households) {
        float[] scores = households.resemblance().scores();
        int[] atLeast = new int[102];
        for (int i = 0; i < scores.length; i++) {
            atLeast[(int) (100 * scores[i])] += households.mayBeSure(i) ? 1 : 0;
        }
        for (int percent = 99; percent >= 0; percent--) {
            atLeast[percent] += atLeast[percent + 1];
        }
        for (int percent = LOWEST; percent <= HIGHEST; percent += 2) {
            int above = atLeast[percent + BAND];
            if (above >= Math.max(LEVELLING_OFF * (atLeast[percent] - above), FEWEST_MATCHES)) {
                return (float) (percent / 100f + MARGIN);
            }
        }
        return atLeast[LOWEST] < TOO_FEW_TO_TELL ? WHEN_TOO_FEW : WHEN_ALL_STRANGERS;
    }
}
