package org.nqueens.cli.ledger;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.function.Predicate;
import org.nqueens.cli.io.Durations;
import org.nqueens.cli.io.Exit;
import org.nqueens.cli.io.Json;
import org.nqueens.cli.io.Names;
import org.nqueens.cli.options.Shards;
import org.nqueens.internal.text.Plural;
import org.nqueens.model.LedgerStatus;
import org.nqueens.model.ShardStatus;
import org.nqueens.model.ShardStatus.State;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "status", description = "Show how far a count's ledgers have come. Safe while it runs.")
public final class StatusCommand extends LedgerCommand {
    @Mixin
    ShardsOption shards = new ShardsOption();

    @Override
    protected int call() {
        LedgerStatus status = shards.applyTo(ledgers()).inspect();
        StatusText text = new StatusText(status);
        if (json) {
            console.result(text.json()
                    .list(
                            "shardStatuses",
                            status.shardStatuses().stream()
                                    .map(StatusCommand::asJson)
                                    .toList())
                    .toString());
        } else {
            print(status, text);
        }
        if (status.mismatch().isPresent()) {
            throw status.mismatch().get();
        }
        return Exit.DONE;
    }

    private void print(LedgerStatus status, StatusText text) {
        console.result("count:   " + text.count());
        console.result("done:    " + text.done());
        console.result("spent:   " + Durations.format(status.spent()) + ", "
                + text.coreHours().toPlainString() + " core-hours");
        text.crossChecks().forEach(check -> console.result("also:    " + check));
        if (status.total().isPresent()) {
            console.result("total:   " + status.total().get() + "; " + Names.agreement(status.matchesPublished()));
        } else if (status.fraction() < 1) {
            console.result("left:    " + left(status, text));
            printShards(status);
            printMissing(status);
        }
    }

    private static String left(LedgerStatus status, StatusText text) {
        if (status.shards() > 1 && text.leftAtPresent().isPresent()) {
            return "about " + Durations.format(text.leftAtPresent().get()) + ", with "
                    + Plural.of(text.runningShards(), "shard") + " running";
        }
        return status.remaining()
                .map(left -> "about " + Durations.format(left)
                        + (status.shards() > 1 ? ", if the shards run one at a time" : ""))
                .orElse("unknown");
    }

    /** Shards of which there is only the state to tell share a line, as there may be a million. */
    private void printShards(LedgerStatus status) {
        for (ShardStatus shard : status.shardStatuses()) {
            if (!isPlain(shard)) {
                console.result("shard:   " + shard.number() + "/" + status.shards() + " " + nameOf(shard.state()) + ", "
                        + Names.share(shard.fraction())
                        + shard.lastSave().map(StatusCommand::ago).orElse(""));
            }
        }
        for (State state : List.of(State.FINISHED, State.NOT_STARTED)) {
            List<Integer> plain = numbers(status, shard -> isPlain(shard) && shard.state() == state);
            if (!plain.isEmpty()) {
                console.result("shard:   " + Shards.ranges(plain) + "/" + status.shards() + " " + nameOf(state));
            }
        }
    }

    private static String nameOf(State state) {
        return Names.of(state).replace('-', ' ');
    }

    private static boolean isPlain(ShardStatus shard) {
        return shard.state() == State.FINISHED
                ? shard.lastSave().isEmpty()
                : shard.state() == State.NOT_STARTED && shard.fraction() == 0;
    }

    /** Scripts read this line's words. A lone shard is written as a range, since "3 of 4" would read as three. */
    private void printMissing(LedgerStatus status) {
        List<Integer> idle =
                numbers(status, shard -> shard.state() == State.NOT_STARTED || shard.state() == State.STALLED);
        if (!idle.isEmpty() && status.shards() > 1) {
            console.result("missing: shards " + Shards.ranges(idle) + (idle.size() == 1 ? "-" + idle.get(0) : "")
                    + " of " + status.shards());
        }
    }

    private static List<Integer> numbers(LedgerStatus status, Predicate<ShardStatus> which) {
        return status.shardStatuses().stream()
                .filter(which)
                .map(ShardStatus::number)
                .toList();
    }

    private static String ago(Instant save) {
        Duration since = Duration.between(save, Instant.now());
        return ", last saved " + (since.toSeconds() < 1 ? "just now" : Durations.format(since) + " ago");
    }

    private static Json asJson(ShardStatus shard) {
        Json json = new Json()
                .number("shard", shard.number())
                .text("state", Names.of(shard.state()))
                .number("fraction", shard.fraction());
        shard.lastSave().ifPresent(save -> json.text("lastSave", save));
        return json;
    }
}
