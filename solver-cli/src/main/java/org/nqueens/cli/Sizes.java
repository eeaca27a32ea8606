package org.nqueens.cli;

import org.nqueens.internal.plan.Plan;

/** One board size, or an inclusive range such as {@code 4..6}. Even {@code 8..8} prints as a range. */
record Sizes(int first, int last, boolean isRange) {
    static Sizes parse(String text) {
        int dots = text.indexOf("..");
        if (dots < 0) {
            int n = size(text);
            return new Sizes(n, n, false);
        }
        if (dots == 0 || text.endsWith("..")) {
            throw new IllegalArgumentException("the range " + text + " needs both ends, as in 4..12");
        }
        int first = size(text.substring(0, dots));
        int last = size(text.substring(dots + 2));
        if (first > last) {
            throw new IllegalArgumentException("the range " + text + " runs backwards; write " + last + ".." + first);
        }
        return new Sizes(first, last, true);
    }

    static int size(String text) {
        return Numbers.fromOneTo(Plan.MAX_N, "N", text);
    }
}
