package likeness.ui.rules;

import java.util.List;
import java.util.Map;
import likeness.format.file.Origin;
import likeness.ga.Generation;
import likeness.learn.ModelKind;
import likeness.learn.Settings;
import likeness.learn.rules.Treatment;
import likeness.score.rules.TableRules;
import org.jspecify.annotations.Nullable;

/**
 * The tables on the Rules page and the rules that go with them, as a project file holds them.
 *
 * @param classColumn empty until the table has been read
 * @param treatments only those that the user chose
 * @param history empty for rules that were read from a file
 */
record Study(
        Origin table,
        @Nullable Origin test,
        String classColumn,
        Map<String, Treatment> treatments,
        Settings settings,
        @Nullable TableRules rules,
        List<Generation> history) {
    static Study sample() {
        return new Study(
                Origin.builtIn("textbook/train.csv"),
                Origin.builtIn("textbook/test.csv"),
                "",
                Map.of(),
                Settings.of(ModelKind.RULES),
                null,
                List.of());
    }

    Study onTable(Origin other) {
        return new Study(other, null, "", Map.of(), settings, null, List.of());
    }

    Study withTest(@Nullable Origin other) {
        return new Study(table, other, classColumn, treatments, settings, rules, history);
    }

    Study withClass(String column) {
        return new Study(table, test, column, treatments, settings, rules, history);
    }

    Study withChoices(Map<String, Treatment> newTreatments, Settings newSettings) {
        return new Study(table, test, classColumn, Map.copyOf(newTreatments), newSettings, rules, history);
    }

    Study withRules(TableRules found, List<Generation> course) {
        return new Study(table, test, found.classColumn(), treatments, settings, found, course);
    }

    List<Origin> files() {
        return test == null ? List.of(table) : List.of(table, test);
    }
}
