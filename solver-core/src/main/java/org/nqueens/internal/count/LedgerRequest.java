package org.nqueens.internal.count;

import java.nio.file.Path;
import java.util.List;
import java.util.OptionalInt;
import org.nqueens.internal.engine.PlanType;
import org.nqueens.internal.ledger.Header;
import org.nqueens.internal.ledger.Ledger;
import org.nqueens.internal.ledger.Sources;
import org.nqueens.internal.plan.Plan;

/** The settings of work on ledgers that exist. */
public final class LedgerRequest extends Settings {
    private final List<Path> paths;
    public OptionalInt shards = OptionalInt.empty();

    public LedgerRequest(List<Path> paths) {
        this.paths = paths;
    }

    public LedgerRequest(LedgerRequest original) {
        super(original);
        paths = original.paths;
        shards = original.shards;
    }

    Ledger read() {
        return Sources.read(paths, onWarning, watch().asMeter());
    }

    Plan planOf(Ledger ledger) {
        String where = paths.size() == 1 ? paths.get(0).toString() : "these " + paths.size() + " places";
        Header header = ledger.header()
                .orElseThrow(() -> new IllegalArgumentException("no count has saved anything in " + where + " yet"));
        return PlanType.planOf(header, watch().asMeter());
    }
}
