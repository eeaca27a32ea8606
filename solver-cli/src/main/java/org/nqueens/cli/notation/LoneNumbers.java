package org.nqueens.cli.notation;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Lines of one number. Each must prove to be N, the number of the next placement, or how many there are. */
final class LoneNumbers {
    private static final int MOST_OPEN = 3;

    /** The line of each that is not explained yet. */
    private final Map<Long, Long> open = new LinkedHashMap<>();

    private long lines;

    void add(long line, long number) {
        lines++;
        open.putIfAbsent(number, line);
        if (open.size() > MOST_OPEN) {
            requireAllExplained();
        }
    }

    void explain(Long... numbers) {
        if (!open.isEmpty()) {
            open.keySet().removeAll(List.of(numbers));
        }
    }

    /** Takes the number back if it stood alone in the input, and returns its line or 0. */
    long takeOnly(long number) {
        Long line = lines == 1 ? open.remove(number) : null;
        lines -= line == null ? 0 : 1;
        return line == null ? 0 : line;
    }

    void requireAllExplained() {
        open.forEach((number, line) -> {
            throw new BadLine(
                    line,
                    "a lone number is no placement, and this is neither N nor how many there are; write all of a placement's"
                            + " columns on one line" + (number == 1 ? ", or for N = 1 add --one-based" : ""));
        });
    }

    long lines() {
        return lines;
    }
}
