package org.nqueens.bench.gate;

import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.nqueens.bench.stats.Interval;
import org.nqueens.bench.stats.Verdict;

/**
 * A verdict for each thing that was to be timed on both sides, and reasons for caution.
 *
 * @param average what kind of mean the rows' times are
 */
public record Comparison(String average, List<Row> rows, List<String> warnings) {
    /** {@code ratio} is the new time over the old. What was not timed is null. */
    public record Row(
            String name,
            @Nullable Double oldSeconds,
            @Nullable Double newSeconds,
            @Nullable Interval ratio,
            Verdict verdict) {}

    public boolean has(Verdict verdict) {
        return rows.stream().anyMatch(row -> row.verdict == verdict);
    }

    /** The worst, except that faster rows beside the same ones make the whole faster. */
    public Verdict overall() {
        Verdict worst =
                rows.stream().map(Row::verdict).max(Comparator.naturalOrder()).orElseThrow();
        return worst == Verdict.SAME && has(Verdict.FASTER) ? Verdict.FASTER : worst;
    }
}
