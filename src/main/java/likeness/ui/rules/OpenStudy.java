package likeness.ui.rules;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import likeness.evaluate.RuleEvaluation;
import likeness.format.file.Origin;
import likeness.format.model.RuleFile;
import likeness.format.table.FileSource;
import likeness.format.table.Layout;
import likeness.format.table.ReadTable;
import likeness.score.rules.TableRules;
import likeness.store.Table;
import likeness.work.Work;

/**
 * A study's tables as read, and its rules applied to them.
 *
 * @param tables the study's table and then its test table, if it has one
 * @param applied for each of the tables; empty while there are no rules
 */
record OpenStudy(Study study, List<Table> tables, List<RuleEvaluation> applied, List<String> warnings) {
    private static final List<String> CLASS_NAMES = List.of("class", "label", "target", "outcome");

    /** Reads those of the study's files that are not {@code known}. */
    static OpenStudy of(Study wanted, Map<Origin, Table> known, Work work) {
        List<Table> tables = new ArrayList<>();
        List<String> warnings = new ArrayList<>();
        Layout layout = RuleFile.layoutFor(wanted.classColumn());
        for (Origin file : wanted.files()) {
            Table table = known.get(file);
            if (table == null) {
                ReadTable read = new FileSource(file).read(layout, work);
                warnings.addAll(read.warnings(layout));
                table = read.table();
            }
            tables.add(table);
        }
        Study study = wanted.classColumn().isEmpty() ? wanted.withClass(likelyClass(tables.get(0))) : wanted;
        TableRules rules = study.rules();
        return new OpenStudy(
                study,
                tables,
                rules == null
                        ? List.of()
                        : tables.stream()
                                .map(table -> new RuleEvaluation(rules, table, work))
                                .toList(),
                warnings);
    }

    Map<Origin, Table> byFile() {
        Map<Origin, Table> byFile = new HashMap<>();
        for (int i = 0; i < tables.size(); i++) {
            byFile.put(study.files().get(i), tables.get(i));
        }
        return byFile;
    }

    private static String likelyClass(Table table) {
        int column = CLASS_NAMES.stream()
                .mapToInt(name -> TableRules.columnOf(table, name))
                .filter(found -> found >= 0)
                .findFirst()
                .orElse(table.columns().size() - 1);
        return table.columns().get(column);
    }
}
