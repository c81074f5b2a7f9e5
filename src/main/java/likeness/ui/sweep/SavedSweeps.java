package likeness.ui.sweep;

import java.util.List;

/**
 * What a project file holds of the page.
 *
 * @param shown the name of one of the sweeps
 */
record SavedSweeps(Draft draft, Lens lens, List<Kept> sweeps, String shown) {
    static final SavedSweeps NOTHING = new SavedSweeps(Draft.FIRST, Lens.FIRST, List.of(), "");
}
