package likeness.learn;

import likeness.ga.BestTogether;
import likeness.ga.NoSelection;
import likeness.ga.Selection;
import likeness.ga.Tournament;
import likeness.ga.Wheel;

/** The selection methods that a user can choose. */
public enum SelectionMethod {
    BEST_TOGETHER,
    WHEEL,
    TOURNAMENT,
    /** No breeding at all: the baseline that the others should beat. */
    RANDOM;

    Selection create(Settings settings) {
        return switch (this) {
            case BEST_TOGETHER -> new BestTogether();
            case WHEEL -> new Wheel();
            case TOURNAMENT -> new Tournament((int) settings.whole(Setting.TOURNAMENT_SIZE));
            case RANDOM -> new NoSelection();
        };
    }
}
