package likeness.ui;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class BlockedWindowsTest extends WindowTest {
    @Test
    void aBlockedWindowTakesNoClickUntilItIsReleased() {
        BlockedWindows behind = new BlockedWindows();
        showPage("Data");

        act(behind::block);
        clickOn("#page-export");
        assertThat(read(workspace.page()::get)).isEqualTo("Data");

        act(behind::release);
        clickOn("#page-export");
        assertThat(read(workspace.page()::get)).isEqualTo("Export");
    }
}
