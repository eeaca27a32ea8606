package org.nqueens.internal.backtrack;

import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jdk.incubator.vector.VectorOperators.OR;
import static jdk.incubator.vector.VectorOperators.XOR;
import static org.nqueens.internal.backtrack.Batches.LEFT;
import static org.nqueens.internal.backtrack.Batches.PATH_HIGH;
import static org.nqueens.internal.backtrack.Batches.PATH_LOW;
import static org.nqueens.internal.backtrack.Batches.RIGHT;
import static org.nqueens.internal.backtrack.Batches.SIZE;
import static org.nqueens.internal.backtrack.Batches.TAKEN;
import static org.nqueens.internal.backtrack.Batches.TODO;

import java.lang.invoke.MethodHandles;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorMask;
import jdk.incubator.vector.VectorShape;
import jdk.incubator.vector.VectorShuffle;
import jdk.incubator.vector.VectorSpecies;
import org.nqueens.internal.simd.WidthCopies;
import org.nqueens.model.KernelKind;

/** {@link ScalarBatches} on the Vector API, written by the rules in {@link WidthCopies}. */
final class VectorBatches implements Batches {
    private static final VectorSpecies<Integer> SPECIES =
            VectorSpecies.of(int.class, VectorShape.forBitSize(WidthCopies.bitsOf(MethodHandles.lookup())));
    private static final int LANES = SPECIES.length();
    private static final Class<? extends IntVector> EXACT =
            IntVector.zero(SPECIES).getClass();
    private static final int[] LANE_BITS = {1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024, 2048, 4096, 8192, 16384, 32768
    };

    /** No index has higher bits. Once C2 knows that, it adds the fields' offsets for free. */
    private static final int INDEX = 2 * Integer.highestOneBit(FIELD) - 1;

    /** Before JDK 21 {@code toLong} is not known to be one instruction, and a blend and a reduction beat it. */
    private static final boolean TO_LONG_IS_FAST = Runtime.version().feature() >= 21;

    /** A table for sixteen lanes would not fit the cache, so their packing is put together from two of eight. */
    private static final int HALF = 8;

    private static final int STRIDE = Math.max(HALF, LANES);

    /** For each set of dead lanes, the lane numbers that move the others to the front. */
    private static final int[] LOW_PACKINGS = packings(0);

    /** The same for the upper half. Each follows eight zeros, so that it can be loaded from any lane on. */
    private static final int[] HIGH_PACKINGS = LANES > HALF ? packings(HALF) : new int[0];

    /** Before JDK 21 it is faster to look a shuffle up than to make it, and on Arm only that is compiled. */
    private static final boolean HAS_SHUFFLES = !TO_LONG_IS_FAST && LANES <= HALF;

    private static final VectorShuffle<Integer>[] SHUFFLES = shuffles();

    @Override
    public KernelKind kind() {
        return KernelKind.VECTOR;
    }

    // C2 inlines no method of ours into one so large, so the packing stands twice.
    @Override
    public void advance(int[] parents, int from, Allowed allowed, int rows, int[] children, boolean paths) {
        int[] closedLanes = allowed.closedLanes;
        int ownRow = rows * MAX_LANES;
        IntVector none = IntVector.broadcast(SPECIES, 0);
        IntVector all = IntVector.broadcast(SPECIES, -1);
        IntVector laneBits = IntVector.fromArray(SPECIES, LANE_BITS, 0);
        // The last row has no next, which must not pass for a full one.
        IntVector full = IntVector.broadcast(SPECIES, rows == 1 ? 0 : -1);
        // Lanes past the end get nothing to try and no free column, so both they and their children die.
        int to = parents[SIZE];
        none.intoArray(parents, TODO + to);
        all.intoArray(parents, TAKEN + to);
        int kept = from;
        int end = children[SIZE];
        for (int i = from, stop = from + ((to - from + LANES - 1) & -LANES); i != stop; i += LANES) {
            IntVector oldTaken = IntVector.fromArray(SPECIES, parents, TAKEN + (i & INDEX));
            IntVector oldLeft = IntVector.fromArray(SPECIES, parents, LEFT + (i & INDEX));
            IntVector oldRight = IntVector.fromArray(SPECIES, parents, RIGHT + (i & INDEX));
            IntVector oldTodo = IntVector.fromArray(SPECIES, parents, TODO + (i & INDEX));
            IntVector rest = oldTodo.add(all).and(oldTodo);
            IntVector queen = oldTodo.lanewise(XOR, rest);
            IntVector taken = oldTaken.lanewise(OR, queen);
            IntVector left = oldLeft.lanewise(OR, queen).lanewise(LSHL, 1);
            IntVector right = oldRight.lanewise(OR, queen).lanewise(LSHR, 1);
            VectorMask<Integer> isDone = rest.eq(none);
            int dead = TO_LONG_IS_FAST
                    ? (int) isDone.toLong()
                    : none.blend(laneBits, isDone).reduceLanes(OR);
            VectorShuffle<Integer> keep = SHUFFLES[HAS_SHUFFLES ? dead & 0xFF : 0];
            IntVector keeping = IntVector.fromArray(SPECIES, LOW_PACKINGS, STRIDE * (dead & 0xFF));
            if (LANES > HALF) {
                keeping = IntVector.fromArray(
                                SPECIES, HIGH_PACKINGS, STRIDE * (dead >>> HALF & 0xFF) + Integer.bitCount(dead & 0xFF))
                        .lanewise(OR, keeping);
            }
            EXACT.cast(HAS_SHUFFLES ? oldTaken.rearrange(keep) : keeping.selectFrom(oldTaken))
                    .intoArray(parents, TAKEN + (kept & INDEX));
            EXACT.cast(HAS_SHUFFLES ? oldLeft.rearrange(keep) : keeping.selectFrom(oldLeft))
                    .intoArray(parents, LEFT + (kept & INDEX));
            EXACT.cast(HAS_SHUFFLES ? oldRight.rearrange(keep) : keeping.selectFrom(oldRight))
                    .intoArray(parents, RIGHT + (kept & INDEX));
            EXACT.cast(HAS_SHUFFLES ? rest.rearrange(keep) : keeping.selectFrom(rest))
                    .intoArray(parents, TODO + (kept & INDEX));
            int keptNow = LANES - Integer.bitCount(dead);

            IntVector farLeft = left.add(left);
            IntVector farRight = right.lanewise(LSHR, 1);
            IntVector next = farLeft.lanewise(OR, farRight)
                    .lanewise(OR, taken)
                    .lanewise(OR, IntVector.fromArray(SPECIES, closedLanes, ownRow - MAX_LANES));
            IntVector alwaysClosed = next;
            // Bits past the board are set, so the signed maximum finds a full row. At N = 32 it may miss one, which
            // only costs time.
            IntVector mostClosed = next;
            for (int later = Math.max(0, ownRow - 2 * MAX_LANES); later > 0; later -= MAX_LANES) {
                farLeft = EXACT.cast(farLeft).add(farLeft);
                farRight = EXACT.cast(farRight).lanewise(LSHR, 1);
                IntVector closed = farLeft.lanewise(OR, farRight)
                        .lanewise(OR, taken.lanewise(OR, IntVector.fromArray(SPECIES, closedLanes, later & INDEX)));
                alwaysClosed = closed.and(alwaysClosed);
                mostClosed = closed.max(mostClosed);
            }
            IntVector open = next.lanewise(XOR, all);
            IntVector sole = none.blend(open, open.add(all).and(open).eq(none));
            IntVector urgent = taken.lanewise(XOR, alwaysClosed);
            IntVector tries = sole.add(sole)
                    .lanewise(OR, left)
                    .lanewise(OR, sole.lanewise(LSHR, 1).lanewise(OR, right))
                    .lanewise(OR, sole.lanewise(OR, taken))
                    .lanewise(OR, IntVector.fromArray(SPECIES, closedLanes, ownRow))
                    .lanewise(XOR, all)
                    .and(urgent.blend(all, urgent.eq(none)))
                    .blend(none, full.eq(mostClosed));
            IntVector todo = none.blend(tries, urgent.add(all).and(urgent).eq(none));

            VectorMask<Integer> dies = todo.eq(none);
            dead = TO_LONG_IS_FAST
                    ? (int) dies.toLong()
                    : none.blend(laneBits, dies).reduceLanes(OR);
            VectorShuffle<Integer> push = SHUFFLES[HAS_SHUFFLES ? dead & 0xFF : 0];
            IntVector pushing = IntVector.fromArray(SPECIES, LOW_PACKINGS, STRIDE * (dead & 0xFF));
            if (LANES > HALF) {
                pushing = IntVector.fromArray(
                                SPECIES, HIGH_PACKINGS, STRIDE * (dead >>> HALF & 0xFF) + Integer.bitCount(dead & 0xFF))
                        .lanewise(OR, pushing);
            }
            EXACT.cast(HAS_SHUFFLES ? taken.rearrange(push) : pushing.selectFrom(taken))
                    .intoArray(children, TAKEN + (end & INDEX));
            EXACT.cast(HAS_SHUFFLES ? left.rearrange(push) : pushing.selectFrom(left))
                    .intoArray(children, LEFT + (end & INDEX));
            EXACT.cast(HAS_SHUFFLES ? right.rearrange(push) : pushing.selectFrom(right))
                    .intoArray(children, RIGHT + (end & INDEX));
            EXACT.cast(HAS_SHUFFLES ? todo.rearrange(push) : pushing.selectFrom(todo))
                    .intoArray(children, TODO + (end & INDEX));
            if (paths) {
                IntVector oldLow = IntVector.fromArray(SPECIES, parents, PATH_LOW + (i & INDEX));
                IntVector oldHigh = IntVector.fromArray(SPECIES, parents, PATH_HIGH + (i & INDEX));
                IntVector low = oldLow.lanewise(LSHL, Paths.BITS)
                        .lanewise(OR, queen.mul(Paths.SEQUENCE).lanewise(LSHR, Paths.TOP_BITS));
                IntVector high = oldHigh.lanewise(LSHL, Paths.BITS).lanewise(OR, oldLow.lanewise(LSHR, Paths.TOP_BITS));
                EXACT.cast(HAS_SHUFFLES ? oldLow.rearrange(keep) : keeping.selectFrom(oldLow))
                        .intoArray(parents, PATH_LOW + (kept & INDEX));
                EXACT.cast(HAS_SHUFFLES ? oldHigh.rearrange(keep) : keeping.selectFrom(oldHigh))
                        .intoArray(parents, PATH_HIGH + (kept & INDEX));
                EXACT.cast(HAS_SHUFFLES ? low.rearrange(push) : pushing.selectFrom(low))
                        .intoArray(children, PATH_LOW + (end & INDEX));
                EXACT.cast(HAS_SHUFFLES ? high.rearrange(push) : pushing.selectFrom(high))
                        .intoArray(children, PATH_HIGH + (end & INDEX));
            }
            kept += keptNow;
            end += LANES - Integer.bitCount(dead);
        }
        parents[SIZE] = kept;
        children[SIZE] = end;
    }

    @SuppressWarnings("unchecked") // An array of a generic type can be made no other way.
    private static VectorShuffle<Integer>[] shuffles() {
        VectorShuffle<Integer>[] table = (VectorShuffle<Integer>[]) new VectorShuffle<?>[HAS_SHUFFLES ? 1 << LANES : 1];
        for (int dead = 0; dead < table.length; dead++) {
            table[dead] = VectorShuffle.fromArray(SPECIES, LOW_PACKINGS, STRIDE * dead);
        }
        return table;
    }

    private static int[] packings(int firstLane) {
        int[] table = new int[(STRIDE << HALF) + STRIDE];
        for (int dead = 0; dead < 1 << HALF; dead++) {
            int at = STRIDE * dead + firstLane;
            for (int lanes = ~dead & ((1 << Math.min(HALF, LANES)) - 1); lanes != 0; lanes &= lanes - 1) {
                table[at++] = firstLane + Integer.numberOfTrailingZeros(lanes);
            }
        }
        return table;
    }
}
