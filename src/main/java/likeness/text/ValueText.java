package likeness.text;

import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.format.DateTimeFormatter;
import java.util.HexFormat;

/** Spells the typed values of Parquet files and databases as a CSV file of the same table would hold them. */
public final class ValueText {
    /** Past this, a double no longer holds every whole number. */
    private static final double LARGEST_WHOLE = 0x1p53;

    private static final int MOST_ZEROS = 30;

    private ValueText() {}

    /** A data frame keeps whole numbers with gaps as doubles, so 1234.0 is "1234" and NaN is a blank. */
    public static String of(double number) {
        if (number == Math.rint(number) && Math.abs(number) <= LARGEST_WHOLE) {
            return Long.toString((long) number);
        }
        return Double.isNaN(number) ? "" : withoutExponent(Double.toString(number));
    }

    /** With the digits that a float has: 0.1, not 0.10000000149. */
    public static String of(float number) {
        return number == Math.rint(number) || Float.isNaN(number)
                ? of((double) number)
                : withoutExponent(Float.toString(number));
    }

    public static String of(BigDecimal number) {
        return Math.abs((long) number.scale()) > number.precision() + MOST_ZEROS
                ? number.toString()
                : number.toPlainString();
    }

    /** A time of midnight is dropped, because many tables keep dates as timestamps. */
    public static String of(LocalDateTime moment) {
        return moment.toLocalTime().equals(LocalTime.MIDNIGHT)
                ? moment.toLocalDate().toString()
                : moment.toLocalDate() + " " + of(moment.toLocalTime());
    }

    public static String of(LocalTime time) {
        return DateTimeFormatter.ISO_LOCAL_TIME.format(time);
    }

    /** As text if the bytes are UTF-8, or else in hexadecimal. */
    public static String of(byte[] bytes) {
        try {
            return StandardCharsets.UTF_8
                    .newDecoder()
                    .decode(ByteBuffer.wrap(bytes))
                    .toString();
        } catch (CharacterCodingException notText) {
            return HexFormat.of().formatHex(bytes);
        }
    }

    private static String withoutExponent(String number) {
        return number.indexOf('E') < 0 ? number : of(new BigDecimal(number).stripTrailingZeros());
    }
}
