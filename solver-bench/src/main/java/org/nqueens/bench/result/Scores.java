package org.nqueens.bench.result;

import java.util.Optional;
import org.nqueens.bench.stats.Interval;

/** The headline of a result: how many counts of a fixed workload one thread, or all, would make in 1,000 seconds. */
public enum Scores {
    SINGLE_CORE("singleCore", "single-core"),
    ALL_CORE("allCore", "all-core");

    /** It changes with the workload or the scale. */
    public static final int VERSION = 1;

    /** It goes up with each change that makes the kernels faster or slower, since scores then no longer compare. */
    public static final int CODE_VERSION = 3;

    public static final String PLAN = "backtrack/1";
    public static final int N = 17;
    public static final double SECONDS = 1000;

    /** A score, with how sure its interval is. */
    public record Score(Interval points, int percent) {}

    private final String field;
    private final String title;

    Scores(String field, String title) {
        this.field = field;
        this.title = title;
    }

    public static boolean areGivenFor(String plan, int n) {
        return plan.equals(PLAN) && n == N;
    }

    String field() {
        return field;
    }

    public String title() {
        return title + " score";
    }

    /** Nothing unless the result timed the workload on so many threads. */
    public Optional<Score> of(Result result) {
        int threads = this == SINGLE_CORE ? 1 : result.host().processors();
        return result.series().stream()
                .filter(series ->
                        areGivenFor(result.plan(), result.n()) && !result.stress() && series.threads() == threads)
                .findFirst()
                .map(series -> new Score(
                        series.median().into(SECONDS),
                        Interval.percentOfMedian(series.samples().size())));
    }
}
