package likeness.project;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import likeness.history.Ledger;
import org.jspecify.annotations.Nullable;

/** A {@link Ledger} that a project keeps. It is packed when it is first saved, and only then. Safe on any thread. */
public final class KeptLedger {
    private final Ledger ledger;
    private @Nullable PackedLedger packed;

    public KeptLedger(Ledger ledger) {
        this.ledger = ledger;
    }

    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    KeptLedger(PackedLedger packed) {
        this.ledger = packed.unpack();
        this.packed = packed;
    }

    public Ledger ledger() {
        return ledger;
    }

    @JsonValue
    synchronized PackedLedger packed() {
        if (packed == null) {
            packed = PackedLedger.of(ledger);
        }
        return packed;
    }
}
