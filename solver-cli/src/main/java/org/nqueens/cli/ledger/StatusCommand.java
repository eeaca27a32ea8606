package org.nqueens.cli.ledger;

import org.nqueens.cli.io.Durations;
import org.nqueens.cli.io.Exit;
import org.nqueens.cli.io.Names;
import org.nqueens.model.LedgerStatus;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "status", description = "Show how far a count's ledgers have come. Safe while it runs.")
public final class StatusCommand extends LedgerCommand {
    @Mixin
    ShardsOption shards = new ShardsOption();

    @Override
    protected int call() {
        LedgerStatus status = shards.applyTo(ledgers()).status();
        StatusText text = new StatusText(status);
        if (json) {
            console.result(text.json());
            return Exit.DONE;
        }
        console.result("count:   " + text.count());
        console.result("done:    " + text.done());
        console.result("spent:   " + Durations.format(status.spent()) + ", "
                + text.coreHours().toPlainString() + " core-hours");
        if (status.total().isPresent()) {
            console.result("total:   " + status.total().get() + "; " + Names.agreement(status.matchesPublished()));
            return Exit.DONE;
        }
        console.result("left:    "
                + status.remaining()
                        .map(left -> "about " + Durations.format(left)
                                + (status.shards() > 1 ? ", if the shards run one at a time" : ""))
                        .orElse("unknown"));
        if (status.shards() > 1) {
            console.result("missing: shards " + text.missingShards() + " of " + status.shards());
        }
        return Exit.DONE;
    }
}
