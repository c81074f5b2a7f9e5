package likeness.sample;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The made-up networks, each with the fields that its profiles can show. */
enum Network {
    FRIENDGROVE("firstname 100, lastname 100, username 50, gender 70, birthdate 45, city 70, hometown 50, school 40, "
            + "organisation 30, email 55, phone 25, language 100, like 820, group 100, visited 180"),
    CAREERLOOM("firstname 100, lastname 100, city 80, country 90, organisation 90, job 90, school 70, graduated 50, "
            + "work_email 35, email 60, phone 30, website 30, past_organisation 120, language 120, skill 480"),
    CHIRRUP("username 100, firstname 75, lastname 60, city 55, website 35, follows 220, tag 220"),
    SNAPSHELF("username 100, firstname 80, lastname 65, email 30, country 45, camera 70, website 35, visited 240, "
            + "tag 330"),
    CODEQUAY("username 100, firstname 90, lastname 85, email 70, work_email 20, organisation 50, city 55, website 45, "
            + "skill 220");

    /** Each field with the number of values that a hundred ordinary profiles show under it. */
    private final List<String> shown;

    Network(String shown) {
        this.shown = Vocabulary.list(shown);
    }

    /** What the member shows here. Some people fill in far more than others. */
    Map<String, List<String>> profileOf(Member member, Dice dice) {
        double keenness = dice.spread(0.95);
        Map<String, List<String>> profile = new LinkedHashMap<>();
        for (String entry : shown) {
            String field = entry.split(" ")[0];
            double usual = Integer.parseInt(entry.split(" ")[1]) / 100.0;
            List<String> values = usual == 1 && !field.equals("language")
                    ? List.of(written(field, member, dice))
                    : values(field, member, usual, keenness, dice);
            if (!values.isEmpty()) {
                profile.put(field, values);
            }
        }
        return profile;
    }

    private static List<String> values(String field, Member member, double usual, double keenness, Dice dice) {
        List<String> all = member.all(field);
        if (usual < 1) {
            return dice.chance(usual * Math.sqrt(Math.sqrt(keenness)))
                    ? List.of(written(field, member, dice))
                    : List.of();
        }
        return all.stream()
                .filter(value -> dice.chance(usual * keenness / all.size()))
                .toList();
    }

    private static String written(String field, Member member, Dice dice) {
        String value = member.one(field);
        return switch (field) {
            case "firstname" -> dice.chance(0.2) ? Vocabulary.SHORT_NAMES.getOrDefault(value, value) : value;
            case "lastname" -> dice.chance(0.06) ? dice.typo(value) : value;
            case "username" -> member.all(field).get(dice.chance(0.85) ? 0 : 1);
            case "city" -> dice.chance(0.15) ? member.one("hometown") : value;
            case "organisation" -> dice.chance(0.2) ? member.one("past_organisation") : value;
            default -> value;
        };
    }
}
