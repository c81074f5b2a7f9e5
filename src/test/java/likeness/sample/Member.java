package likeness.sample;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** An invented person with everything that any of their network profiles might show, by field. */
record Member(Map<String, List<String>> facts) {
    /** How a new member is tied to an earlier one, which makes the two easy to confuse. */
    enum Tie {
        NAMESAKE("gender", "firstname", "lastname"),
        RELATIVE("lastname", "city", "country", "hometown", "language"),
        COLLEAGUE("organisation", "city", "country", "job", "group");

        private final List<String> shared;

        Tie(String... shared) {
            this.shared = List.of(shared);
        }
    }

    static Member stranger(Dice dice) {
        return invent(new HashMap<>(), dice);
    }

    Member tied(Tie tie, Dice dice) {
        Map<String, List<String>> shared = new HashMap<>();
        tie.shared.forEach(field -> shared.put(field, all(field)));
        return invent(shared, dice);
    }

    List<String> all(String field) {
        return facts.get(field);
    }

    String one(String field) {
        return all(field).get(0);
    }

    private static Member invent(Map<String, List<String>> facts, Dice dice) {
        Member member = new Member(facts);
        member.fill("gender", dice.chance(0.5) ? "female" : "male");
        member.fill("firstname", dice.popular(member.one("gender").equals("male") ? Vocabulary.MEN : Vocabulary.WOMEN));
        member.fill("lastname", dice.popular(Vocabulary.SURNAMES));
        member.fill("city", dice.popular(Vocabulary.CITIES));
        member.fill("country", Vocabulary.COUNTRY_OF_CITY.get(Vocabulary.CITIES.indexOf(member.one("city"))));
        member.fill("hometown", dice.chance(0.4) ? member.one("city") : dice.any(Vocabulary.CITIES));
        LocalDate born = LocalDate.of(1965, 1, 1).plusDays(dice.between(0, 13_000));
        member.fill("birthdate", born.toString());
        member.fill("graduated", Integer.toString(born.getYear() + dice.between(21, 25)));
        member.fill("organisation", dice.popular(Vocabulary.FIRMS));
        member.fill("job", dice.popular(Vocabulary.JOBS));
        member.fill("school", dice.popular(Vocabulary.SCHOOLS));
        member.fill("camera", dice.popular(Vocabulary.CAMERAS));
        member.fillContacts(born.getYear(), dice);
        member.fillLists(dice);
        return member;
    }

    private void fillContacts(int birthYear, Dice dice) {
        String first = Vocabulary.plain(one("firstname"));
        String last = Vocabulary.plain(one("lastname"));
        String hobby = Vocabulary.plain(dice.any(Vocabulary.INTERESTS));
        List<String> handles =
                List.of(first.charAt(0) + last, first + birthYear % 100, hobby + "_" + first, first + "." + last);
        facts.put("username", dice.shuffled(handles).subList(0, 2));
        fill("email", one("username") + "@" + dice.any(Vocabulary.MAIL_HOSTS));
        fill("work_email", first + "." + last + "@" + Vocabulary.plain(one("organisation")) + ".example");
        fill("phone", "+44 7700 900" + dice.between(100, 999));
        fill("website", "www." + dice.any(List.of(first + last, last + "-" + hobby)) + ".example");
    }

    private void fillLists(Dice dice) {
        List<String> likes = new ArrayList<>(dice.severalPopular(Vocabulary.INTERESTS, 30));
        // People also like their employer and their town, which puts one value under different fields.
        likes.add(dice.between(0, 8), one("organisation"));
        likes.add(dice.between(0, 20), one("hometown"));
        facts.put("like", likes);
        facts.put("tag", likes);
        facts.putIfAbsent("language", dice.severalPopular(Vocabulary.LANGUAGES, dice.between(1, 3)));
        facts.put("skill", dice.severalPopular(Vocabulary.SKILLS, 14));
        facts.put("past_organisation", dice.severalPopular(Vocabulary.FIRMS, 3));
        facts.put("visited", dice.severalPopular(Vocabulary.CITIES, 10));
        List<String> follows = new ArrayList<>(dice.severalPopular(Vocabulary.FIRMS, 8));
        follows.add(one("school"));
        facts.put("follows", dice.shuffled(follows));
        facts.putIfAbsent(
                "group",
                likes.stream()
                        .filter(Vocabulary.INTERESTS::contains)
                        .limit(3)
                        .map(like -> like + " club " + one("city"))
                        .toList());
    }

    private void fill(String field, String value) {
        facts.putIfAbsent(field, List.of(value));
    }
}
