package likeness.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class WindowSupportTest {
    @Test
    void theMachineThatBuiltTheJarIsSupported() {
        assertThat(WindowSupport.refusal(System.getProperty("os.name"), System.getProperty("os.arch")))
                .isEmpty();
    }

    @Test
    void ofTwoProcessorsOneIsSupportedAndTheOtherIsToldToBuild() {
        for (String system : List.of("Linux", "Mac OS X")) {
            assertThat(Stream.of("x86_64", "aarch64")
                            .flatMap(processor -> WindowSupport.refusal(system, processor).stream()))
                    .singleElement()
                    .asString()
                    .contains("no JavaFX for " + system, "mvn -q package", "commands work");
        }
    }

    @Test
    void aProcessorThatNoBuildServesIsToldOfOtherJavas() {
        assertThat(WindowSupport.refusal("Windows 11", "x86").orElseThrow())
                .contains("includes JavaFX 21, or with a Java for x64");
    }
}
