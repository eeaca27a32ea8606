package org.nqueens.internal.ledger;

import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.HexFormat;
import java.util.Locale;
import java.util.UUID;
import org.nqueens.internal.plan.Shard;
import org.nqueens.internal.text.Version;
import org.nqueens.model.KernelKind;

/**
 * One process's work on a ledger. It is saved again as its time grows, and the longest record of an id stands.
 *
 * @param started in UTC and ISO 8601, so that later runs sort later
 * @param kernel text, since a later version may have kinds that this one lacks
 */
public record Run(String id, String started, long millis, String version, String kernel, int threads, Shard shard) {
    public static Run starting(KernelKind kernel, int threads, Shard shard) {
        return new Run(
                HexFormat.of().toHexDigits(UUID.randomUUID().getLeastSignificantBits()),
                Instant.now().truncatedTo(ChronoUnit.SECONDS).toString(),
                0,
                Version.current(),
                kernel.name().toLowerCase(Locale.ROOT),
                threads,
                shard);
    }

    Run after(long elapsedMillis) {
        return new Run(id, started, elapsedMillis, version, kernel, threads, shard);
    }
}
