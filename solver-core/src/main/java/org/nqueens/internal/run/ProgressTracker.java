package org.nqueens.internal.run;

import java.time.Duration;
import java.util.Optional;
import org.nqueens.internal.plan.Plan;
import org.nqueens.model.Progress;

/** Turns the cost done so far into a share of the plan and a time left. */
final class ProgressTracker {
    private record Snapshot(String plan, double fraction, Duration elapsed, Optional<Duration> remaining)
            implements Progress {}

    private final String plan;
    private final double totalCost;
    private final long start;

    ProgressTracker(Plan plan) {
        long cost = 0;
        for (int unit = 0; unit < plan.units(); unit++) {
            cost = Math.addExact(cost, plan.cost(unit));
        }
        this.plan = plan.name();
        this.totalCost = (double) cost;
        this.start = System.nanoTime();
    }

    Progress snapshot(double workDone) {
        Duration elapsed = elapsed();
        double fraction = Math.min(1, workDone / totalCost);
        if (fraction == 0) {
            return new Snapshot(plan, 0, elapsed, Optional.empty());
        }
        double seconds = elapsed.toNanos() / 1e9 * (1 - fraction) / fraction;
        // In seconds, as the largest boards overflow a long of nanoseconds.
        Duration remaining = Duration.ofSeconds((long) seconds, (long) (seconds % 1 * 1e9));
        return new Snapshot(plan, fraction, elapsed, Optional.of(remaining));
    }

    Progress complete() {
        return new Snapshot(plan, 1, elapsed(), Optional.of(Duration.ZERO));
    }

    private Duration elapsed() {
        return Duration.ofNanos(System.nanoTime() - start);
    }
}
