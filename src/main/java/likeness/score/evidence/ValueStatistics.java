package likeness.score.evidence;

import likeness.compare.EncodedProfiles;
import likeness.compare.Idf;
import likeness.compare.ValueCursor;
import likeness.index.LinkType;
import likeness.store.Dataset;

/** The {@link Descriptor}s that a list's values give by themselves, before any two profiles are compared. */
final class ValueStatistics {
    private static final int SAMPLE = 2000;

    /** Those from {@link Descriptor#LOG_COUNT} to {@link Descriptor#WORD_IDF} are means over a field's values. */
    private static final int MEANS = Descriptor.WORD_IDF.ordinal() - Descriptor.LOG_COUNT.ordinal() + 1;

    private ValueStatistics() {}

    /** The descriptors of the whole profile, and then those of each field. */
    static float[][] describe(EncodedProfiles profiles, LinkType linkType) {
        int fields = profiles.dataset().fields().size();
        float[][] descriptors = new float[1 + fields][Descriptor.NAMES.size()];
        int sampled = Math.max(1, Math.min(profiles.size(), SAMPLE));
        double scale = Idf.scale(profiles.size());
        int[] filled = new int[fields];
        double information = 0;
        ValueCursor value = new ValueCursor();
        // Profiles are numbered by a hash, so the first ones are a fair sample.
        for (int profile = 0; profile < Math.min(profiles.size(), SAMPLE); profile++) {
            for (value.moveTo(profiles, profile); value.hasValue(); value.skipField()) {
                if (!value.isPlaceholder()) {
                    filled[value.field()]++;
                    information += (double) value.idf() / Idf.UNIQUE / sampled;
                    add(value, scale, descriptors[1 + value.field()]);
                }
            }
        }
        int used = 0;
        for (int field = 0; field < fields; field++) {
            float[] ofField = descriptors[1 + field];
            for (int i = 0; i < MEANS; i++) {
                ofField[Descriptor.LOG_COUNT.ordinal() + i] /= Math.max(1, filled[field]);
            }
            Descriptor.FILLED.set(ofField, (double) filled[field] / sampled);
            Descriptor.set(ofField, profiles.schema().encodedType(field));
            used += filled[field] > 0 ? 1 : 0;
        }
        Descriptor.WHOLE_PROFILE.set(descriptors[0], 1);
        for (float[] ofMember : descriptors) {
            describeList(profiles, linkType, ofMember);
            Descriptor.LOG_FIELDS.set(ofMember, Math.log(Math.min(Math.max(used, 1), 40)) / 1.5 - 1);
            Descriptor.INFORMATION.set(ofMember, Math.log(Math.min(information, 12) + 0.1) - 1);
        }
        return descriptors;
    }

    private static void describeList(EncodedProfiles profiles, LinkType linkType, float[] descriptors) {
        Dataset dataset = profiles.dataset();
        Descriptor.ONE.set(descriptors, 1);
        Descriptor.set(descriptors, profiles.schema().kind());
        // The prior has seen few longer lists. Beyond that, each pair's features say how rare its values are.
        Descriptor.LOG_PROFILES.set(descriptors, Math.log(Math.min(dataset.size() + 1, 100_000) / 1000.0) / 3);
        Descriptor.FEW_PROFILES.set(descriptors, 30.0 / (30 + dataset.size()));
        Descriptor.SEVERAL_SOURCES.set(descriptors, dataset.sources().size() > 1 ? 1 : 0);
        Descriptor.MANY_SOURCES.set(descriptors, dataset.sources().size() > 2 ? 1 : 0);
        Descriptor.ONLY_ACROSS.set(descriptors, linkType.on(dataset) == LinkType.ALL ? 0 : 1);
    }

    private static void add(ValueCursor value, double scale, float[] sums) {
        double idf = (double) value.idf() / Idf.UNIQUE;
        double digitWords = 0;
        double wordIdf = 0;
        for (int word = 0; word < value.words(); word++) {
            digitWords += value.hasDigit(word) ? 1 : 0;
            wordIdf += (double) value.wordIdf(word) / Idf.UNIQUE;
        }
        int words = Math.max(1, value.words());
        sums[Descriptor.LOG_COUNT.ordinal()] += (float) ((1 - idf) * scale / 3);
        sums[Descriptor.SURPRISAL.ordinal()] += (float) (idf * scale / 4 - 1);
        sums[Descriptor.UNIQUE.ordinal()] += value.idf() == Idf.UNIQUE ? 1 : 0;
        sums[Descriptor.LOG_LENGTH.ordinal()] += (float) (Math.log(value.length()) / 1.5 - 1.5);
        sums[Descriptor.LOG_WORDS.ordinal()] += (float) (Math.log(words) / 2);
        sums[Descriptor.DIGIT_WORDS.ordinal()] += (float) (digitWords / words);
        sums[Descriptor.NUMBERS.ordinal()] += value.isNumber() ? 1 : 0;
        sums[Descriptor.WORD_IDF.ordinal()] += (float) (2 * wordIdf / words - 1);
    }
}
