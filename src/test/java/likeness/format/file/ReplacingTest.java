package likeness.format.file;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import likeness.format.FileTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

@EnabledOnOs(OS.LINUX)
class ReplacingTest extends FileTest {
    @Test
    void theOwnerAndTheGroupStay() throws IOException {
        Path file = file("out.csv", "a longer old text");
        assumeTrue(Files.getAttribute(file, "unix:uid").equals(0), "only root can give a file away");
        Files.setAttribute(file, "unix:uid", 1234);
        Files.setAttribute(file, "unix:gid", 4321);
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-rw----"));
        SafeFile.write(file, "new");
        assertThat(file).hasContent("new");
        assertThat(Files.readAttributes(file, "unix:uid,gid,mode"))
                .isEqualTo(Map.of("uid", 1234, "gid", 4321, "mode", 0100660));
    }

    @Test
    void theAccessControlListStays() throws IOException, InterruptedException {
        Path file = file("out.csv", "old");
        assumeTrue(shell("chmod 600 out.csv && setfacl -m u:1234:rw out.csv") == 0, "setfacl works here");
        SafeFile.write(file, "new");
        shell("getfacl -n out.csv > acl");
        assertThat(folder.resolve("acl")).content().contains("user:1234:rw-", "group::---");
    }

    @Test
    void nobodyElseCanReachTheDraft() {
        SafeFile.write(folder.resolve("out.csv"), out -> {
            try (Stream<Path> beside = Files.list(folder)) {
                assertThat(Files.getPosixFilePermissions(beside.findFirst().orElseThrow()))
                        .isEqualTo(PosixFilePermissions.fromString("rwx------"));
            }
        });
    }

    @Test
    void aGroupThatCannotBeKeptPassesNothingOn() {
        assertThat(Access.forAnotherGroup(PosixFilePermissions.fromString("rw-r--rw-")))
                .isEqualTo(PosixFilePermissions.fromString("rw----r--"));
    }

    @Test
    void twoNamesOfOneFutureFileAreRefused() throws IOException {
        Path real = Files.createDirectory(folder.resolve("real"));
        Path link = Files.createSymbolicLink(folder.resolve("link"), real);
        Path dangling = Files.createSymbolicLink(folder.resolve("later.csv"), real.resolve("new/out.csv"));
        for (Path other : List.of(link.resolve("new/out.csv"), dangling)) {
            assertRefused(() -> SafeFile.checkOutput(other, List.of(real.resolve("new/out.csv"))), "already uses");
        }
    }

    @Test
    void standardOutputIsAppendedTo() throws IOException, InterruptedException {
        file("people.csv", "id,name\n1,Ada\n2,Bob\n");
        Path log = file("log", "earlier\n");
        assertThat(shell(likeness("match people.csv --out /dev/stdout >> log"))).isZero();
        assertThat(log).content().startsWith("earlier\n").contains("id,source,cluster_id", "Bob\n");
    }

    @Test
    void aNameThatTheLocaleLacksGetsItsCure() throws IOException, InterruptedException {
        shell("LC_ALL=C " + likeness("match \"$(printf 'M\\303\\274ller.csv')\" --out out.csv 2> err"));
        assertThat(folder.resolve("err"))
                .content()
                .contains("locale", "LC_ALL=C.UTF-8")
                .doesNotContain("Exception");
    }

    private static String likeness(String arguments) {
        return "'%s/bin/java' -XX:TieredStopAtLevel=1 likeness.Likeness %s"
                .formatted(System.getProperty("java.home"), arguments);
    }

    private int shell(String command) throws IOException, InterruptedException {
        ProcessBuilder shell = new ProcessBuilder("sh", "-c", command).directory(folder.toFile());
        shell.environment()
                .put(
                        "CLASSPATH",
                        Stream.of(System.getProperty("java.class.path").split(":"))
                                .map(entry -> Path.of(entry).toAbsolutePath().toString())
                                .collect(Collectors.joining(":")));
        return shell.start().waitFor();
    }
}
