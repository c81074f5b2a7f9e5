package likeness.format.parquet;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.util.UUID;
import java.util.function.Function;
import java.util.function.LongFunction;
import likeness.text.ValueText;
import org.apache.parquet.format.ConvertedType;
import org.apache.parquet.format.LogicalType;
import org.apache.parquet.format.SchemaElement;
import org.apache.parquet.format.TimeUnit;
import org.apache.parquet.format.Type;

/**
 * Turns what a column stores into text, by its logical type or by the converted type that older writers give instead.
 * A moment with a time zone is spelled in UTC.
 */
final class Spelling {
    private static final long MILLIS = 1_000;
    private static final long MICROS = 1_000_000;
    private static final long NANOS = 1_000_000_000;
    private static final int JULIAN_DAY_OF_1970 = 2_440_588;
    private static final int LONGEST_DECIMAL_BYTES = 64;

    private final SchemaElement column;
    private final LogicalType logical;

    Spelling(SchemaElement column) {
        this.column = column;
        this.logical = column.isSetLogicalType() ? column.logicalType : new LogicalType();
    }

    /** For a column of INT32 or INT64. */
    LongFunction<String> ofIntegers() {
        if (isDecimal()) {
            return unscaled -> ValueText.of(BigDecimal.valueOf(unscaled, scale()));
        }
        if (logical.isSetDATE() || was(ConvertedType.DATE)) {
            return day -> isInfinite(day) ? "" : LocalDate.ofEpochDay(day).toString();
        }
        if (logical.isSetTIMESTAMP() || was(ConvertedType.TIMESTAMP_MILLIS) || was(ConvertedType.TIMESTAMP_MICROS)) {
            long perSecond = ticksPerSecond();
            return ticks -> isInfinite(ticks)
                    ? ""
                    : ValueText.of(LocalDateTime.ofEpochSecond(
                            Math.floorDiv(ticks, perSecond),
                            (int) (Math.floorMod(ticks, perSecond) * (NANOS / perSecond)),
                            ZoneOffset.UTC));
        }
        if (logical.isSetTIME() || was(ConvertedType.TIME_MILLIS) || was(ConvertedType.TIME_MICROS)) {
            long nanosPerTick = NANOS / ticksPerSecond();
            return ticks -> ValueText.of(LocalTime.MIDNIGHT.plusNanos(ticks * nanosPerTick));
        }
        if ((logical.isSetINTEGER() && !logical.getINTEGER().isSigned)
                || was(ConvertedType.UINT_32)
                || was(ConvertedType.UINT_64)) {
            return column.type == Type.INT32 ? bits -> Integer.toUnsignedString((int) bits) : Long::toUnsignedString;
        }
        return Long::toString;
    }

    /** For a column of bytes. */
    Function<byte[], String> ofBytes() {
        if (column.type == Type.INT96) {
            return Spelling::int96;
        }
        if (isDecimal()) {
            return this::decimal;
        }
        if (logical.isSetUUID()) {
            return Spelling::uuid;
        }
        if (logical.isSetFLOAT16()) {
            return Spelling::half;
        }
        return was(ConvertedType.INTERVAL) ? Spelling::interval : ValueText::of;
    }

    /** Whether the column holds whole numbers that mean nothing else. */
    boolean isSignedInteger() {
        boolean hasNoMeaning = !column.isSetLogicalType() && !column.isSetConverted_type();
        return (column.type == Type.INT32 || column.type == Type.INT64)
                && (hasNoMeaning || was(ConvertedType.INT_32) || was(ConvertedType.INT_64));
    }

    /** Whether the column promises UTF-8, so that any other bytes in it are damage. */
    boolean isText() {
        return logical.isSetSTRING() || was(ConvertedType.UTF8);
    }

    private boolean was(ConvertedType type) {
        return column.converted_type == type;
    }

    private boolean isDecimal() {
        return logical.isSetDECIMAL() || was(ConvertedType.DECIMAL);
    }

    private int scale() {
        return logical.isSetDECIMAL() ? logical.getDECIMAL().scale : column.scale;
    }

    /** DuckDB writes the dates "infinity" and "-infinity" as the largest integers. */
    private boolean isInfinite(long value) {
        return Math.abs(value) == (column.type == Type.INT32 ? Integer.MAX_VALUE : Long.MAX_VALUE);
    }

    private long ticksPerSecond() {
        if (logical.isSetTIMESTAMP() || logical.isSetTIME()) {
            TimeUnit unit = logical.isSetTIME() ? logical.getTIME().unit : logical.getTIMESTAMP().unit;
            return unit.isSetMILLIS() ? MILLIS : unit.isSetMICROS() ? MICROS : NANOS;
        }
        return was(ConvertedType.TIMESTAMP_MILLIS) || was(ConvertedType.TIME_MILLIS) ? MILLIS : MICROS;
    }

    private String decimal(byte[] unscaled) {
        Damage.unless(unscaled.length <= LONGEST_DECIMAL_BYTES);
        return ValueText.of(new BigDecimal(new BigInteger(unscaled), scale()));
    }

    /** Spark's timestamp: the nanoseconds of the day, and then the Julian day. */
    private static String int96(byte[] bytes) {
        ByteBuffer parts = littleEndian(bytes);
        long nanos = parts.getLong();
        return ValueText.of(LocalDate.ofEpochDay((long) parts.getInt() - JULIAN_DAY_OF_1970)
                .atStartOfDay()
                .plusNanos(nanos));
    }

    private static String uuid(byte[] bytes) {
        ByteBuffer halves = ByteBuffer.wrap(bytes);
        return new UUID(halves.getLong(), halves.getLong()).toString();
    }

    /** IEEE 754 half precision: a sign, five bits of exponent and ten of fraction. */
    private static String half(byte[] bytes) {
        short bits = littleEndian(bytes).getShort();
        int exponent = (bits >> 10) & 0x1F;
        int fraction = bits & 0x3FF;
        float size = exponent == 0x1F
                ? (fraction == 0 ? Float.POSITIVE_INFINITY : Float.NaN)
                : Math.scalb((float) (exponent == 0 ? fraction : fraction | 0x400), Math.max(exponent, 1) - 25);
        return ValueText.of(bits < 0 ? -size : size);
    }

    /** Months, days and milliseconds, spelled as in ISO 8601. */
    private static String interval(byte[] bytes) {
        ByteBuffer parts = littleEndian(bytes);
        return "P" + parts.getInt() + "M" + parts.getInt() + "DT" + ValueText.of(parts.getInt() / (double) MILLIS)
                + "S";
    }

    private static ByteBuffer littleEndian(byte[] bytes) {
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }
}
