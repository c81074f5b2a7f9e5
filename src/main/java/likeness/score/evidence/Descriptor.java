package likeness.score.evidence;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import likeness.store.EntityKind;
import likeness.store.FieldType;
import likeness.text.EnumNames;

/**
 * What the prior is told about a list and about each of its fields, beside their kind and types. None of it needs a
 * label, and each lies within a few units of 0. The names are those of the prior's file.
 */
enum Descriptor {
    // The list.
    ONE,
    LOG_PROFILES,
    FEW_PROFILES,
    LOG_FIELDS,
    SEVERAL_SOURCES,
    MANY_SOURCES,
    ONLY_ACROSS,
    /** How many times over a typical profile's values would single it out, if they were independent. */
    INFORMATION,

    // How alike a profile's nearest other is, and how often it is one of the {@link Standouts}: inside sources and
    // across.
    NEAREST_INSIDE,
    NEAREST_ACROSS,
    STANDOUTS_INSIDE,
    STANDOUTS_ACROSS,

    // The list's links: the share of profiles whose best link passes each of five scores, inside sources and across.
    BEST_INSIDE_1,
    BEST_INSIDE_2,
    BEST_INSIDE_3,
    BEST_INSIDE_4,
    BEST_INSIDE_5,
    BEST_ACROSS_1,
    BEST_ACROSS_2,
    BEST_ACROSS_3,
    BEST_ACROSS_4,
    BEST_ACROSS_5,
    /** How many links a linked profile has. */
    LOG_LINKS,
    /** How clearly a linked profile's links are either likely or not. */
    CLARITY,
    /** How many linked profiles the last two rest on. */
    LINKED,

    // One field's values.
    WHOLE_PROFILE,
    FILLED,
    LOG_COUNT,
    SURPRISAL,
    UNIQUE,
    LOG_LENGTH,
    LOG_WORDS,
    DIGIT_WORDS,
    NUMBERS,
    WORD_IDF;

    /** The pairs among which {@link AgreementRates} are counted. */
    enum Among {
        /** Those that agree in more than chance would give. */
        AGREEING,
        /** The {@link Standouts}. */
        STANDOUTS,
        /** The matches that the prior's first glance finds. */
        MATCHES;

        void set(float[] descriptors, AgreementRates.Rate rate, double value) {
            descriptors[FIRST_RATE + ordinal() * RATES + rate.ordinal()] = (float) value;
        }

        private Stream<String> names() {
            return Arrays.stream(AgreementRates.Rate.values())
                    .map(rate -> EnumNames.of(this) + ":" + EnumNames.of(rate));
        }
    }

    private static final int RATES = AgreementRates.Rate.values().length;
    private static final int FIRST_KIND = values().length;
    private static final int FIRST_TYPE = FIRST_KIND + EntityKind.values().length;
    private static final int FIRST_RATE = FIRST_TYPE + FieldType.values().length;

    /** These descriptors, then one for each kind of list, one for each type of field, and the field's rates. */
    static final List<String> NAMES = Stream.of(
                    Arrays.stream(values()).map(EnumNames::of),
                    Arrays.stream(EntityKind.values()).map(kind -> "kind:" + EnumNames.of(kind)),
                    Arrays.stream(FieldType.values()).map(type -> "type:" + EnumNames.of(type)),
                    Arrays.stream(Among.values()).flatMap(Among::names))
            .flatMap(names -> names)
            .toList();

    void set(float[] descriptors, double value) {
        descriptors[ordinal()] = (float) value;
    }

    /** Sets the descriptor that stands this many places after this one. */
    void set(float[] descriptors, int after, double value) {
        descriptors[ordinal() + after] = (float) value;
    }

    static void set(float[] descriptors, EntityKind kind) {
        descriptors[FIRST_KIND + kind.ordinal()] = 1;
    }

    static void set(float[] descriptors, FieldType type) {
        descriptors[FIRST_TYPE + type.ordinal()] = 1;
    }

    /** From 0 to 1: how far a figure can be trusted that rests on this many cases. */
    static double trust(double cases) {
        return cases / (cases + 10);
    }
}
