package org.nqueens.bench.gate;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.statistics.descriptive.GeometricMean;
import org.nqueens.bench.report.Warnings;
import org.nqueens.bench.stats.Interval;
import org.nqueens.bench.stats.Verdict;
import org.nqueens.model.BadInputException;

/** One side of a comparison: samples in seconds for each row, from our own results or from JMH's. */
public record Timings(
        String workload, Map<String, String> conditions, Map<String, double[]> rows, List<String> doubts) {
    /** Throws {@link BadInputException} if the two did not time the same thing. */
    public Comparison compareWith(Timings newer, double threshold) {
        if (!workload.equals(newer.workload)) {
            throw new BadInputException("the workloads differ (" + workload + " and " + newer.workload
                    + "), so their times cannot be compared; bench takes --plan and --size");
        }
        List<Comparison.Row> compared = new ArrayList<>();
        List<String> warnings = new ArrayList<>(Warnings.differences(conditions, newer.conditions));
        Stream.concat(doubts.stream(), newer.doubts.stream()).distinct().forEach(warnings::add);
        rows.forEach((name, before) -> {
            double[] after = newer.rows.get(name);
            if (after == null) {
                warnings.add("only the old result has " + name);
            } else {
                Interval ratio = Interval.ofRatio(before, after);
                compared.add(new Comparison.Row(
                        name,
                        GeometricMean.of(before).getAsDouble(),
                        GeometricMean.of(after).getAsDouble(),
                        ratio,
                        Verdict.of(ratio, threshold)));
            }
        });
        if (compared.isEmpty()) {
            throw new BadInputException("the results have no rows in common; time the same threads or benchmarks");
        }
        newer.rows.keySet().stream()
                .filter(name -> !rows.containsKey(name))
                .forEach(name -> warnings.add("only the new result has " + name));
        return new Comparison(compared, warnings);
    }
}
