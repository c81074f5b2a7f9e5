package likeness.synthetic;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** The ways in which a written value goes wrong. */
final class Slips {
    private static final String KEYBOARD = "qwertyuiopasdfghjklzxcvbnm";

    private Slips() {}

    /** Damages a value in a way that suits its type. */
    static String damage(String value, ColumnType type, Words words, Dice dice) {
        return switch (type) {
            case TIMESTAMP, NOISE, SEX, NAME_SUFFIX, NUMBER, AMOUNT, CATEGORY, DATE, LATITUDE, LONGITUDE, COORDINATES ->
                value;
            case BIRTH_DATE -> value.length() > 4 && dice.chance(0.3) ? digit(value, dice) : value;
            case PHONE, POSTCODE, IDENTIFIER -> dice.chance(0.6) ? digit(value, dice) : value;
            case PRODUCT_CODE -> dice.chance(0.8) ? Text.unpunctuated(value) : value.replace('0', 'O');
            case EMAIL, WEB_ADDRESS -> dice.chance(0.5) ? typo(value, dice) : value;
            default -> words.unspaced() ? misread(value, words, dice) : wording(value, dice);
        };
    }

    /** One wrong, lost, doubled or transposed letter. Digits stay, as they tell neighbours apart. */
    static String typo(String value, Dice dice) {
        int[] spots = IntStream.range(0, value.length() - 1)
                .filter(i -> Character.isLetter(value.charAt(i)) && Character.isLetter(value.charAt(i + 1)))
                .toArray();
        if (spots.length < 3) {
            return value;
        }
        int at = spots[dice.below(spots.length)] + 1;
        char letter = value.charAt(at);
        String before = value.substring(0, at);
        String after = value.substring(at + 1);
        return switch (dice.below(5)) {
            case 0 -> before + after;
            case 1 -> before + letter + (dice.chance(0.5) ? letter : neighbour(letter, dice)) + after;
            case 2 -> value.substring(0, at - 1) + letter + value.charAt(at - 1) + after;
            default -> before + neighbour(letter, dice) + after;
        };
    }

    /** Replaces one piece of the text by what it sounds or looks like, as a table says. */
    static String confuse(String value, List<String> table, Dice dice) {
        for (int attempt = 0; attempt < 25; attempt++) {
            String[] pair = dice.pick(table).split("=", 2);
            int side = dice.below(2);
            int at = value.indexOf(pair[side]);
            if (at >= 0) {
                return value.substring(0, at) + pair[1 - side] + value.substring(at + pair[side].length());
            }
        }
        return value;
    }

    private static char neighbour(char letter, Dice dice) {
        int key = KEYBOARD.indexOf(Character.toLowerCase(letter));
        int step = dice.chance(0.5) ? 1 : -1;
        if (key < 0) {
            return Character.isLetter(letter + step) ? (char) (letter + step) : letter;
        }
        char typed =
                dice.chance(0.6) ? KEYBOARD.charAt(Math.floorMod(key + step, 26)) : "aeiounr".charAt(dice.below(7));
        return Character.isUpperCase(letter) ? Character.toUpperCase(typed) : typed;
    }

    private static String digit(String value, Dice dice) {
        int[] spots = IntStream.range(0, value.length())
                .filter(i -> Character.isDigit(value.charAt(i)))
                .toArray();
        if (spots.length < 2) {
            return value;
        }
        char[] chars = value.toCharArray();
        int spot = dice.between(1, spots.length - 1);
        if (dice.chance(0.35)) {
            chars[spots[spot]] = value.charAt(spots[spot - 1]);
            chars[spots[spot - 1]] = value.charAt(spots[spot]);
        } else {
            chars[spots[spot]] = (char) ('0' + dice.below(10));
        }
        return new String(chars);
    }

    private static String wording(String value, Dice dice) {
        List<String> words = new ArrayList<>(Text.words(value));
        int at = dice.below(words.size());
        switch (dice.below(12)) {
            case 0, 1 -> {
                return confuse(value, Words.ENGLISH.list("sounds"), dice);
            }
            case 2 -> {
                return confuse(value, Words.ENGLISH.list("looks"), dice);
            }
            case 3 -> {
                return truncate(value, dice);
            }
            case 4 -> {
                return words.size() > 1 ? value.replaceFirst(" ", dice.oneOf("", "-", "  ")) : typo(value, dice);
            }
            case 5 -> {
                if (words.size() > 3 && words.get(at).chars().noneMatch(Character::isDigit)) {
                    words.remove(at);
                }
                return String.join(" ", words);
            }
            case 6 -> {
                return typo(typo(value, dice), dice);
            }
            default -> {
                return typo(value, dice);
            }
        }
    }

    /** Cuts off the end, unless a number is there. */
    private static String truncate(String value, Dice dice) {
        if (value.length() < 7) {
            return value;
        }
        int end = dice.between(value.length() * 3 / 4, value.length() - 1);
        return value.substring(end - 1).chars().anyMatch(Character::isDigit) ? value : value.substring(0, end);
    }

    /** Scanned characters become like ones, stray ones or nothing; long values suffer more. */
    private static String misread(String value, Words words, Dice dice) {
        String text = confuse(value, words.list("looks"), dice);
        for (int n = dice.below(2 + value.length() / 8); n > 0 && text.length() > 2; n--) {
            int at = dice.below(text.length());
            text = text.substring(0, at)
                    + (dice.chance(0.25) ? "" : words.text("{stray}", dice))
                    + text.substring(at + (dice.chance(0.8) ? 1 : 0));
        }
        return text;
    }
}
