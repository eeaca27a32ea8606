package org.nqueens.bench.gate;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.statistics.descriptive.GeometricMean;
import org.jspecify.annotations.Nullable;
import org.nqueens.bench.report.Warnings;
import org.nqueens.bench.stats.Interval;
import org.nqueens.bench.stats.Verdict;
import org.nqueens.model.BadInputException;

/**
 * One side of a comparison, from our own results or from JMH's.
 *
 * @param rows samples in seconds, of which a row whose scores are of no use has none
 */
public record Timings(
        String workload, Map<String, List<String>> conditions, Map<String, double[]> rows, List<String> doubts) {
    private static final int MOST_NAMED_ROWS = 3;

    /** Throws {@link BadInputException} if the two did not time the same thing. */
    public Comparison compareWith(Timings newer, double threshold) {
        if (!workload.equals(newer.workload)) {
            throw new BadInputException("the workloads differ (" + workload + " and " + newer.workload
                    + "), so their times cannot be compared; bench takes --plan and --size");
        }
        String unmatched = Stream.concat(lackedBy(newer, "old"), newer.lackedBy(this, "new"))
                .collect(Collectors.joining("; "));
        // A new result with no row has lost them all.
        if (rows.isEmpty() || (!newer.rows.isEmpty() && Collections.disjoint(rows.keySet(), newer.rows.keySet()))) {
            throw new BadInputException("the results have no rows in common, so their workloads differ"
                    + (unmatched.isEmpty() ? "" : ": " + unmatched));
        }
        List<String> warnings = new ArrayList<>(Warnings.differences(conditions, newer.conditions));
        Stream.concat(doubts.stream(), newer.doubts.stream()).distinct().forEach(warnings::add);
        if (!unmatched.isEmpty()) {
            warnings.add(unmatched);
        }
        List<Comparison.Row> compared = new ArrayList<>();
        rows.forEach((name, before) -> {
            double[] after = newer.rows.getOrDefault(name, new double[0]);
            Interval ratio = before.length == 0 || after.length == 0 ? null : Interval.ofRatio(before, after);
            compared.add(new Comparison.Row(
                    name,
                    mean(before),
                    mean(after),
                    ratio,
                    ratio == null ? Verdict.MISSING : Verdict.of(ratio, threshold)));
        });
        return new Comparison("geometric mean", compared, warnings);
    }

    private static @Nullable Double mean(double[] samples) {
        return samples.length == 0 ? null : GeometricMean.of(samples).getAsDouble();
    }

    private Stream<String> lackedBy(Timings other, String side) {
        List<String> own = rows.keySet().stream()
                .filter(name -> !other.rows.containsKey(name))
                .toList();
        String named = own.stream().limit(MOST_NAMED_ROWS).collect(Collectors.joining("', '", "'", "'"));
        String more = own.size() > MOST_NAMED_ROWS ? " and " + (own.size() - MOST_NAMED_ROWS) + " more" : "";
        return own.isEmpty() ? Stream.empty() : Stream.of("only the " + side + " result has " + named + more);
    }
}
