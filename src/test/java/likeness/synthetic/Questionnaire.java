package likeness.synthetic;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** People who filled in a form, some of them again. Their answers may come out the same each time, or anyhow. */
final class Questionnaire implements Domain {
    private final Dice dice;
    private final People people;
    private final int[] choices;
    private final double fickleness;
    private final int particulars;

    Questionnaire(Region region) {
        dice = region.dice();
        people = People.contacts(region);
        choices = IntStream.generate(() -> (int) dice.level(2, 5, 5, 7, 11))
                .limit(dice.between(6, 19))
                .toArray();
        fickleness = dice.level(0.2, 0.6, 1, 1);
        particulars = dice.between(3, 5);
    }

    @Override
    public String kind() {
        return people.kind();
    }

    @Override
    public Facts create() {
        return answering(people.create(), 1);
    }

    @Override
    public Facts lookAlike(Facts other) {
        return create();
    }

    @Override
    public String identity(Facts facts) {
        return facts.fill("<given> <family>");
    }

    @Override
    public Facts sighting(Facts person, double change) {
        return answering(people.sighting(person, change), fickleness);
    }

    @Override
    public List<Column> layout() {
        return Stream.concat(
                        people.layout().stream().limit(particulars),
                        IntStream.range(0, choices.length)
                                .mapToObj(question -> Column.plain("q" + question, ColumnType.CATEGORY)
                                        .headed("answer")))
                .toList();
    }

    /** With each question answered anew at this chance. */
    private Facts answering(Facts person, double chance) {
        Map<String, String> answers = new HashMap<>();
        for (int question = 0; question < choices.length; question++) {
            if (dice.chance(chance)) {
                answers.put("q" + question, Integer.toString(dice.between(1, choices[question])));
            }
        }
        return person.with(new Facts(answers));
    }
}
