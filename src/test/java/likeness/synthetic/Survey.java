package likeness.synthetic;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** Waves of a panel survey: coded answers and numbers, and no names. */
final class Survey implements Domain {
    private final Dice dice;
    private final List<Question> questions = new ArrayList<>();
    private final List<Column> columns = new ArrayList<>();

    /**
     * A coded question.
     *
     * @param drift how readily an answer changes between waves
     * @param shared whether a household's members give the same answer
     */
    private record Question(String fact, int answers, double flatness, double drift, boolean shared) {}

    Survey(Region region) {
        dice = region.dice();
        columns.add(Column.of("sex", ColumnType.SEX, (facts, pen) -> facts.get("sex"))
                .essential());
        columns.add(Formats.year("birth year", ColumnType.BIRTH_DATE, 0.1).essential());
        for (int q = dice.between(6, 11); q > 0; q--) {
            Question question = new Question(
                    "q" + q,
                    (int) dice.level(2, 3, 5, 6, 8, 12, 20, 20, 100),
                    dice.level(0.3, 1, 4, 20),
                    dice.level(0, 0, 0.05, 0.3, 0.8),
                    dice.chance(0.35));
            questions.add(question);
            columns.add(Column.of(
                            question.shared() ? "household answer" : "answer",
                            ColumnType.CATEGORY,
                            (facts, pen) -> facts.get(question.fact()))
                    .essential());
        }
        columns.addAll(dice.some(
                0.35, List.of(Formats.amount("income", "count", 0.25), Formats.amount("height", "count", 0.01))));
    }

    @Override
    public String kind() {
        return "person";
    }

    @Override
    public Facts create() {
        Facts facts = Facts.NONE
                .with("sex", dice.between(1, 2))
                .with("birth year", dice.between(1930, 2004))
                .with("income", dice.scale(6000, 120_000))
                .with("height", dice.between(150, 195));
        return answer(facts, question -> true);
    }

    @Override
    public Facts lookAlike(Facts other) {
        return answer(
                other.with(create().only("birth year", "income", "height")).with("sex", 3 - other.number("sex")),
                question -> !question.shared());
    }

    @Override
    public String identity(Facts facts) {
        return facts.fill("<sex> <birth year>")
                + questions.stream().map(question -> facts.get(question.fact())).toList();
    }

    @Override
    public Facts sighting(Facts person, double change) {
        return answer(person, question -> dice.chance(change * question.drift()));
    }

    @Override
    public List<Column> layout() {
        return columns;
    }

    private Facts answer(Facts facts, Predicate<Question> asked) {
        Facts answered = facts;
        for (Question question : questions) {
            if (asked.test(question)) {
                answered = answered.with(question.fact(), 1 + dice.zipf(question.answers(), question.flatness()));
            }
        }
        return answered;
    }
}
