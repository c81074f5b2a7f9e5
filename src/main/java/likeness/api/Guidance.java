package likeness.api;

import java.util.List;
import java.util.stream.Stream;
import likeness.cluster.HardRule;
import likeness.cluster.HardRules;
import likeness.engine.Engine;
import likeness.engine.ProfileSet;
import likeness.format.table.Source;
import likeness.project.MatchJob;

/** What a {@link Linker} has been told for certain: rules, and tables of answers. */
record Guidance(HardRules rules, List<Source> answers) {
    static final Guidance NONE = new Guidance(HardRules.NONE, List.of());

    Guidance with(HardRule.Kind kind, String column) {
        return new Guidance(rules.with(new HardRule(kind, column)), answers);
    }

    Guidance with(Source more) {
        return new Guidance(
                rules, Stream.concat(answers.stream(), Stream.of(more)).toList());
    }

    MatchJob addTo(MatchJob job, ProfileSet set, Engine engine) {
        MatchJob guided = job.withMoreRules(rules);
        for (Source source : answers) {
            guided = engine.withAnswers(set, guided, source).job();
        }
        return guided;
    }
}
