package likeness.training;

import likeness.ga.BestTogether;
import likeness.ga.Selection;
import likeness.ga.Tournament;
import likeness.ga.Wheel;

/** The selection methods that a user can choose. */
public enum SelectionMethod {
    BEST_TOGETHER,
    WHEEL,
    TOURNAMENT;

    Selection create(Settings settings) {
        return switch (this) {
            case BEST_TOGETHER -> new BestTogether();
            case WHEEL -> new Wheel();
            case TOURNAMENT -> new Tournament((int) settings.whole(Setting.TOURNAMENT_SIZE));
        };
    }
}
