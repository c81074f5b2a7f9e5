package likeness.learn;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import likeness.ga.Generation;
import likeness.learn.rules.CodedTable;
import likeness.learn.rules.RuleBreeding;
import likeness.score.rules.TableRules;
import likeness.text.EnumNames;
import likeness.work.Work;

/** One run of the rule learner on a table, stepped by its caller from one thread at a time. */
public final class TableTraining {
    private static final int USUAL_MOST_RULES = 60;

    /** A rule of the population, or one that the list has taken from it. */
    public record Member(TableRules.Line rule, double strength, boolean isListed) {}

    private final CodedTable table;
    private final Settings settings;
    private final RuleBreeding evolution;
    private final Work work;
    private final List<Generation> history = new ArrayList<>();

    /** Takes the settings that were chosen, and the rules model's defaults for the rest. */
    public TableTraining(CodedTable table, Settings chosen, Work work) {
        this.table = table;
        this.settings = chosen.with(Setting.KIND, EnumNames.of(ModelKind.RULES));
        this.evolution = new Optimisers(settings, work.plugins()).ofRules(table.samples(), USUAL_MOST_RULES, work);
        this.work = work;
    }

    /** Whether the setting changes anything for a table. */
    public static boolean heeds(Setting setting) {
        return setting.appliesTo(ModelKind.RULES)
                && !EnumSet.of(Setting.KIND, Setting.CLUSTERING, Setting.LINKS, Setting.HELD_BACK_SHARE)
                        .contains(setting);
    }

    public boolean isDone() {
        return evolution.isDone();
    }

    public void step() {
        work.report("Evolving rules", (double) history.size() / settings.whole(Setting.GENERATIONS));
        history.add(evolution.step());
    }

    public TableTraining runToEnd() {
        while (!isDone()) {
            step();
        }
        return this;
    }

    public List<Generation> history() {
        return List.copyOf(history);
    }

    /** The strongest rules of the list and of the last generation, strongest first. */
    public List<Member> strongest(int most) {
        Map<TableRules.Line, Member> members = new LinkedHashMap<>();
        evolution
                .withStrengths(evolution.shortest())
                .forEach(rule ->
                        members.computeIfAbsent(table.line(rule), line -> new Member(line, rule.strength(), true)));
        evolution
                .population()
                .forEach(rule ->
                        members.computeIfAbsent(table.line(rule), line -> new Member(line, rule.strength(), false)));
        return members.values().stream()
                .sorted(Comparator.comparingDouble(Member::strength).reversed())
                .limit(most)
                .toList();
    }

    /** The best list so far, pruned. */
    public TableRules rules() {
        return table.rules(evolution.shortest());
    }
}
