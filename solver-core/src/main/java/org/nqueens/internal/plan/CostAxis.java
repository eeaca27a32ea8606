package org.nqueens.internal.plan;

import java.util.Arrays;

/** A plan's units laid end to end, each as long as it costs. Immutable. */
public final class CostAxis {
    private static final int UNITS_PER_MARK = 256;

    private final Plan plan;

    /** Where every 256th unit starts, and where the last one ends. */
    private final long[] marks;

    public CostAxis(Plan plan, Meter meter) {
        this.plan = plan;
        this.marks = new long[(plan.units() + UNITS_PER_MARK - 1) / UNITS_PER_MARK + 1];
        for (int mark = 1, unit = 0; mark < marks.length; mark++) {
            if (mark % 1024 == 0) {
                meter.poll();
            }
            marks[mark] = marks[mark - 1];
            for (; unit < Math.min(plan.units(), mark * UNITS_PER_MARK); unit++) {
                marks[mark] = Math.addExact(marks[mark], plan.cost(unit));
            }
        }
    }

    public long total() {
        return marks[marks.length - 1];
    }

    /** The unit that covers a point, or the number of units for a point at the end. */
    public int unitAt(long point) {
        if (point >= total()) {
            return plan.units();
        }
        int found = Arrays.binarySearch(marks, point);
        int mark = found >= 0 ? found : -found - 2;
        int unit = mark * UNITS_PER_MARK;
        for (long end = marks[mark] + plan.cost(unit); end <= point; end += plan.cost(unit)) {
            unit++;
        }
        return unit;
    }
}
