package org.nqueens.internal.tiles;

import org.nqueens.internal.plan.Resources;
import org.nqueens.internal.tiles.join.Cells;

/**
 * How finely kernels cut their work, and how much they cache. No count depends on these.
 *
 * @param rows the most rows of cells for one piece
 * @param placements about the most placements in one tree
 * @param probes about the most probes that go down a tree together
 * @param scratchBytes the least size of a join's scratch array
 */
public record Limits(int rows, int placements, int probes, int scratchBytes, long cacheBytes) {
    private static final int MOST_PLACEMENTS = 1 << 27;
    private static final int MOST_PROBES = 1 << 20;

    /** With less, a kernel would still count right, but at a fraction of the speed. */
    private static final long LEAST_KERNEL_BYTES = 8 << 20;

    /** The builder's arrays, and a quarter as much while they grow. */
    private static final int BYTES_PER_PLACEMENT = 14;

    /** A probe is in the lists of several depths. */
    private static final int BYTES_PER_PROBE = 64;

    /** The rest is the garbage collector's room, and the caller's. */
    private static final double USABLE_HEAP = 0.7;

    /** Kernels get five sixths of what the plan leaves, if they can use it. The cache gets the rest. */
    public static Limits of(int n, Resources resources) {
        long free = (long) (USABLE_HEAP * resources.heapBytes()) - planBytes(n);
        long affordable = free * 5 / 6 / resources.threads() - fixedBytes(n);
        long bytes = Math.max(leastBytes(n), Math.min(usefulBytes(n), affordable));
        int placements =
                (int) Math.min(Math.min(MOST_PLACEMENTS, 2L << Math.max(10, n)), bytes * 9 / 20 / BYTES_PER_PLACEMENT);
        int probes = Math.min(MOST_PROBES, placements / 24 + 1);
        long forCells = bytes - (long) placements * BYTES_PER_PLACEMENT - (long) probes * BYTES_PER_PROBE;
        long cache = free - resources.threads() * (bytes + fixedBytes(n));
        // G1 gives an array of half a region a region of its own, and makes about 2,048 regions.
        long ownRegion =
                Math.max(1 << 20, Math.min(16 << 20, Runtime.getRuntime().maxMemory() / 2048));
        return new Limits(
                (int) Math.min(Cells.MOST_ROWS, forCells / Cells.MOST_BYTES_PER_ROW),
                placements,
                probes,
                resources.vector() && ownRegion < bytes / 16 ? (int) ownRegion : 0,
                Math.max(0, Math.min(usefulBytes(n), cache)));
    }

    /** The least heap in which a plan and so many kernels fit. */
    public static long leastHeap(int n, int threads) {
        return (long) ((planBytes(n) + threads * (leastBytes(n) + fixedBytes(n)) * 6 / 5) / USABLE_HEAP);
    }

    /** What the kernels can use, up to the 2 GB each with which times are measured. */
    public static long goodHeap(int n, int threads) {
        return threads * Math.min(2L << 30, usefulBytes(n) / 8);
    }

    long kernelBytes() {
        return (long) rows * Cells.MOST_BYTES_PER_ROW + (long) placements * BYTES_PER_PLACEMENT;
    }

    /** More than the largest piece of the board needs. */
    private static long usefulBytes(int n) {
        return 1L << Math.min(33, Math.max(18, 2 * n - 10));
    }

    private static long leastBytes(int n) {
        return Math.min(LEAST_KERNEL_BYTES, 120L << Math.max(10, n - 3));
    }

    /** What no cutting makes smaller: the tables of half rows, and the placements of a single key. */
    private static long fixedBytes(int n) {
        return (1L << 19) + (1L << Math.max(0, n - 6));
    }

    /** The stretches of {@code tiles/1} while their lists grow, and the JVM's own objects. */
    private static long planBytes(int n) {
        return (8L << 20) + Math.min(112L << 20, 1L << Math.max(0, n - 1));
    }
}
