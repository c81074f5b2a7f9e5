package likeness.format.sql;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.concurrent.CancellationException;
import likeness.format.FileTest;
import likeness.work.Work;
import org.junit.jupiter.api.Test;

/** H2 stands for any driver on the class path, and for databases that cannot undo the making of a table. */
class OtherDriverTest extends FileTest {
    @Test
    void aTableIsWrittenReplacedAndReadWholeOrNotAtAll() {
        Login login = Login.to("jdbc:h2:" + folder.resolve("h2") + ";PASSWORD=open sesame;USER=me");
        DatabaseSink sink = DatabaseSink.of(login, "people", true);
        sink.write(List.of("id"), List.of(List.of(1)), work);
        sink.write(List.of("id", "name"), List.of(List.of(2, "Zoë")), work);
        Work cancelled = new Work(1, (stage, fraction) -> {
            if (stage.startsWith("Writing")) {
                throw new CancellationException();
            }
        });
        assertThatThrownBy(() -> sink.write(List.of("id"), 5, List::of, cancelled))
                .isInstanceOf(CancellationException.class);

        assertThat(DatabaseSource.tablesOf(login)).containsExactly("people");
        assertThat(cells(DatabaseSource.ofTable(login, "people"))).containsExactly("id=2, name=Zoë");
        assertRefused(
                () -> DatabaseSource.tablesOf(login.withPassword("other")), "password or the user's name is wrong");
    }

    @Test
    void aMissingDriverIsExplained() {
        assertRefused(() -> DatabaseSource.tablesOf(Login.to("jdbc:nothing:here")), "no driver", "DRIVER.jar");
    }
}
