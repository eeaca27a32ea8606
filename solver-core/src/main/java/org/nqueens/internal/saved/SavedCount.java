package org.nqueens.internal.saved;

import java.nio.file.Path;
import java.util.List;
import org.nqueens.internal.engine.PlanType;
import org.nqueens.internal.ledger.Header;
import org.nqueens.internal.ledger.Ledger;
import org.nqueens.internal.ledger.Sources;
import org.nqueens.internal.plan.Meter;
import org.nqueens.internal.plan.Plan;
import org.nqueens.internal.request.LedgerRequest;
import org.nqueens.model.BadInputException;

/** What some ledgers hold, and the plan by which its units are numbered. */
record SavedCount(Ledger ledger, Plan plan) {
    static SavedCount read(LedgerRequest request) {
        Meter meter = request.watch().asMeter();
        List<Path> paths = request.paths;
        Ledger ledger = Sources.read(paths, request.onWarning, meter);
        String where = paths.size() == 1 ? paths.get(0).toString() : "these " + paths.size() + " places";
        Header header = ledger.header()
                .orElseThrow(() -> new BadInputException("no count has saved anything in " + where + " yet"));
        return new SavedCount(ledger, PlanType.planOf(header, meter));
    }
}
