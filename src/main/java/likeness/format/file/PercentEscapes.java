package likeness.format.file;

import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;

/** The escapes, such as {@code %3A}, in addresses and in the names of partitions. */
public final class PercentEscapes {
    private PercentEscapes() {}

    /** A plus, and a percent sign that starts no escape, stand for themselves. */
    public static String decode(String text) {
        return URLDecoder.decode(
                text.replaceAll("%(?!\\p{XDigit}{2})", "%25").replace("+", "%2B"), StandardCharsets.UTF_8);
    }
}
