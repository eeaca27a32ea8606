package org.nqueens.internal.count;

import java.math.BigInteger;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import org.nqueens.internal.published.Published;
import org.nqueens.internal.request.Request;
import org.nqueens.model.BadInputException;
import org.nqueens.model.Board;
import org.nqueens.model.CountMismatchException;
import org.nqueens.model.SettingsException;
import org.nqueens.model.Subtotals;

/** Counts a board in parts that mean something outside this program, and checks their sum. */
public final class SplitCount {
    private record Result(int n, Map<String, BigInteger> counts, BigInteger total, boolean matchesPublished)
            implements Subtotals {}

    private SplitCount() {}

    public static Subtotals byFirstColumn(Request request) {
        if (request.checkpoint != null || request.unique) {
            throw new SettingsException(
                    "subtotals by column take no %s; count each with its queen given",
                    request.unique ? "unique" : "checkpoint");
        }
        return Call.make(request, call -> byFirstColumn(call, request));
    }

    private static Subtotals byFirstColumn(Call call, Request request) {
        Map<String, BigInteger> counts = new LinkedHashMap<>();
        BigInteger total = BigInteger.ZERO;
        for (int column = 0; column < request.n; column++) {
            Board part = request.board.withQueen(0, column);
            BigInteger count = request.board.isEmpty() ? counts.get(Integer.toString(request.n - 1 - column)) : null;
            // Unless its mirror image has given it.
            if (count == null) {
                count = Count.run(call, request.changed(Request.class, next -> next.board = part))
                        .total();
            }
            counts.put(Integer.toString(column), count);
            total = total.add(count);
        }
        return result(request, counts, total);
    }

    /** No solution past N = 1 is its own mirror image, so its class has 8 members, or 4 or 2 if turns keep it. */
    public static Subtotals bySymmetry(Request request) {
        if (!request.board.isEmpty()) {
            throw new BadInputException("only the empty board has classes of symmetry");
        }
        request.warnOfUnused(request.unique, "unique", "countBySymmetry");
        Request plain = request.changed(Request.class, next -> next.unique = false);
        return Call.make(plain, call -> bySymmetry(plain, Count.run(call, plain).total(), call.turns()));
    }

    private static Subtotals bySymmetry(Request request, BigInteger total, Turns turns) {
        // It throws unless these numbers fit each other, and what is published.
        turns.unique(total);
        Map<String, BigInteger> counts = new LinkedHashMap<>();
        counts.put("classes-of-8", total.subtract(turns.half()).shiftRight(3));
        counts.put("classes-of-4", turns.half().subtract(turns.quarter()).shiftRight(2));
        counts.put("classes-of-2", turns.quarter().shiftRight(1));
        if (request.n == 1) {
            counts.put("classes-of-1", total);
        }
        BigInteger sum = BigInteger.ZERO;
        for (int size = 1; size <= 8; size *= 2) {
            sum = sum.add(
                    counts.getOrDefault("classes-of-" + size, BigInteger.ZERO).multiply(BigInteger.valueOf(size)));
        }
        if (!sum.equals(total)) {
            throw new CountMismatchException(
                    "the classes for N = " + request.n + " hold " + sum + " solutions, but the total is " + total,
                    new CountMismatchException.Totals(sum, total));
        }
        counts.put("half-turn", turns.half());
        counts.put("quarter-turn", turns.quarter());
        return result(request, counts, sum);
    }

    private static Subtotals result(Request request, Map<String, BigInteger> counts, BigInteger sum) {
        return new Result(
                request.n, Collections.unmodifiableMap(counts), sum, Published.TOTAL.check(request.board, sum));
    }
}
