package likeness.format.file;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A database's address as it was typed, parted from the passwords in it.
 *
 * @param secrets by the name of the driver's property, such as {@code password}
 */
public record TypedAddress(String url, Map<String, String> secrets) {
    public static final String PASSWORD = "password";

    private static final String SECRET_NAME = "([\\w.]*(?:password|passwd|pwd|secret|token)|pass)\\s*=";

    /** A value runs up to the next option, so that no part of a password with a bare separator is left behind. */
    private static final Pattern AFTER_QUESTION_MARK =
            Pattern.compile("(?is)(?<=[?&])" + SECRET_NAME + "(.*?)(?:&(?=[\\w.]+=)|\\z)");

    private static final Pattern AFTER_SEMICOLON =
            Pattern.compile("(?is)(?<=[;:])\\s*" + SECRET_NAME + "(\\{(?:[^}]|}})*+}|.*?)(?:;(?=\\s*[\\w.]+=)|;?\\z)");

    /** {@code //user:password@host}, but not {@code //host:5432/db?user=me@firm}. */
    private static final Pattern BEFORE_HOST =
            Pattern.compile("(?s)(//[^/:?;]*):(?!\\d+[/;?,][^@]*=)(.*?)@(?=[^@/?;]*(?:[/?;][^@]*(?:=.*)?)?\\z)");

    /** Oracle's {@code jdbc:oracle:thin:user/password@host}. */
    private static final Pattern ORACLE = Pattern.compile("(?is)^(jdbc:oracle:\\w+:[^/@]+)/(.*)@");

    public static TypedAddress parse(String typed) {
        String url = typed.strip().replaceFirst("(?i)^(jdbc:)?postgres(ql)?://", "jdbc:postgresql://");
        Map<String, String> secrets = new HashMap<>();
        if (url.toLowerCase(Locale.ROOT).startsWith("jdbc:sqlite:") && !url.contains("?")) {
            return new TypedAddress(url, secrets);
        }
        String rest = AFTER_QUESTION_MARK.matcher(url).replaceAll(option -> {
            secrets.put(
                    property(option.group(1)),
                    PercentEscapes.decode(option.group(2).replace('+', ' ')));
            return "";
        });
        rest = AFTER_SEMICOLON.matcher(rest).replaceAll(option -> {
            secrets.put(property(option.group(1)), unbraced(option.group(2)));
            return "";
        });
        rest = secrets.isEmpty() ? rest : rest.replaceFirst("[?&;]$", "");
        for (Pattern userAndPassword : List.of(ORACLE, BEFORE_HOST)) {
            Matcher found = userAndPassword.matcher(rest);
            if (found.find()) {
                secrets.put(PASSWORD, PercentEscapes.decode(found.group(2)));
                return new TypedAddress(rest.substring(0, found.end(1)) + "@" + rest.substring(found.end()), secrets);
            }
        }
        return new TypedAddress(rest, secrets);
    }

    @Override
    public String toString() {
        return url;
    }

    private static String property(String name) {
        return name.matches("(?i)password|passwd|pwd|pass") ? PASSWORD : name;
    }

    private static String unbraced(String value) {
        return value.startsWith("{") && value.endsWith("}")
                ? value.substring(1, value.length() - 1).replace("}}", "}")
                : value;
    }
}
