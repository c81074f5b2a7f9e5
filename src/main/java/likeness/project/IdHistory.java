package likeness.project;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import likeness.history.Ledger;
import org.jspecify.annotations.Nullable;

/**
 * The cluster ids that have been handed out for one set of profiles.
 *
 * @param own those of the project's last export; null if there was none
 * @param ofLastRun those that {@code run} has since given to newer data; null if it has not
 */
public record IdHistory(
        @JsonSetter(nulls = Nulls.SET) @Nullable KeptLedger own,
        @JsonSetter(nulls = Nulls.SET) @Nullable KeptLedger ofLastRun) {
    public static final IdHistory NONE = new IdHistory(null, null);

    public static IdHistory of(Ledger ledger) {
        return new IdHistory(new KeptLedger(ledger), null);
    }

    public boolean isEmpty() {
        return own == null && ofLastRun == null;
    }

    /** What data of this {@link Ledger#edition()} continues: the latest ids, unless only the project's own are its. */
    public Optional<Ledger> ledgerFor(long edition) {
        List<Ledger> latestFirst = Stream.concat(Stream.ofNullable(ofLastRun), Stream.ofNullable(own))
                .map(KeptLedger::ledger)
                .toList();
        return latestFirst.stream()
                .filter(ledger -> ledger.edition() == edition)
                .findFirst()
                .or(() -> latestFirst.stream().findFirst().map(ledger -> ledger.above(highest())));
    }

    /** The highest cluster id that was ever given. */
    public int highest() {
        return Stream.concat(Stream.ofNullable(own), Stream.ofNullable(ofLastRun))
                .mapToInt(kept -> kept.ledger().highest())
                .max()
                .orElse(0);
    }

    /** After an export from the window. One that only repeats the last leaves a later run the latest. */
    public IdHistory after(Ledger exported) {
        return holds(exported) ? this : of(exported.above(highest()));
    }

    /** Whether these very ids have been handed out for this very data. */
    boolean holds(Ledger ledger) {
        return ledgerFor(ledger.edition())
                .filter(known -> known.checksum() == ledger.checksum())
                .isPresent();
    }

    /** 0 if the project has handed out no ids. */
    long ownChecksum() {
        return own == null ? 0 : own.ledger().checksum();
    }
}
