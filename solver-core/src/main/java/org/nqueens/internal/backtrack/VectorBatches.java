package org.nqueens.internal.backtrack;

import static jdk.incubator.vector.VectorOperators.LSHR;
import static jdk.incubator.vector.VectorOperators.NE;
import static jdk.incubator.vector.VectorOperators.OR;
import static jdk.incubator.vector.VectorOperators.XOR;

import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorMask;
import jdk.incubator.vector.VectorSpecies;
import org.nqueens.model.KernelKind;

/**
 * The batch steps on the Vector API. No vector crosses a call of ours: if C2 declines to inline one, it boxes.
 *
 * <p>A run loads one subclass, so C2 inlines {@link #species} and sees the constant that it needs.
 */
abstract class VectorBatches implements Batches {
    /** Before JDK 21 {@code toLong} is not known to be one instruction, and a blend and a reduction beat it. */
    private static final boolean TO_LONG_IS_FAST = Runtime.version().feature() >= 21;

    private static final int[] LANE_BITS = {1, 2, 4, 8, 16, 32, 64, 128};

    /** For each set of live lanes, the lane numbers that move them to the front. */
    private static final int[] PACKINGS = packings();

    static final class Of128 extends VectorBatches {
        @Override
        VectorSpecies<Integer> species() {
            return IntVector.SPECIES_128;
        }
    }

    static final class Of256 extends VectorBatches {
        @Override
        VectorSpecies<Integer> species() {
            return IntVector.SPECIES_256;
        }
    }

    abstract VectorSpecies<Integer> species();

    @Override
    public KernelKind kind() {
        return KernelKind.VECTOR;
    }

    @Override
    public void place(int[] parents, int from, int to, int[] children) {
        VectorSpecies<Integer> species = species();
        // Lanes past the end get nothing to try and no free column, so both they and their children die.
        IntVector.zero(species).intoArray(parents, TODO + to);
        IntVector.zero(species).intoArray(parents, FREE + to);
        for (int i = from; i < to; i += species.length()) {
            IntVector todo = IntVector.fromArray(species, parents, TODO + i);
            IntVector queen = todo.and(todo.neg());
            IntVector free = IntVector.fromArray(species, parents, FREE + i).lanewise(XOR, queen);
            IntVector left = IntVector.fromArray(species, parents, LEFT + i).lanewise(OR, queen);
            IntVector right = IntVector.fromArray(species, parents, RIGHT + i).lanewise(OR, queen);
            todo.lanewise(XOR, queen).intoArray(parents, TODO + i);
            free.intoArray(children, FREE + i - from);
            left.add(left).intoArray(children, LEFT + i - from);
            right.lanewise(LSHR, 1).intoArray(children, RIGHT + i - from);
        }
    }

    @Override
    public void lookAhead(int[] children, int count, int[] allowed, int rows) {
        VectorSpecies<Integer> species = species();
        IntVector zero = IntVector.zero(species);
        IntVector ones = IntVector.broadcast(species, -1);
        IntVector sign = IntVector.broadcast(species, Integer.MIN_VALUE);
        for (int i = 0; i < count; i += species.length()) {
            IntVector free = IntVector.fromArray(species, children, FREE + i);
            IntVector left = IntVector.fromArray(species, children, LEFT + i);
            IntVector right = IntVector.fromArray(species, children, RIGHT + i);
            IntVector todo =
                    free.and(allowed[rows]).and(left.lanewise(OR, right).lanewise(XOR, ones));
            IntVector reachable = zero;
            // With the sign bit flipped, the signed minimum finds an empty row even at N = 32.
            IntVector leastOpen = zero;
            for (int later = rows - 1; later > 0; later--) {
                left = left.add(left);
                right = right.lanewise(LSHR, 1);
                IntVector open =
                        free.and(allowed[later]).and(left.lanewise(OR, right).lanewise(XOR, ones));
                reachable = reachable.lanewise(OR, open);
                leastOpen = leastOpen.min(open.lanewise(XOR, sign));
            }
            IntVector urgent = free.lanewise(XOR, reachable);
            IntVector tries = todo.and(urgent.blend(ones, urgent.eq(zero))).blend(zero, leastOpen.eq(sign));
            zero.blend(tries, urgent.and(urgent.add(ones)).eq(zero)).intoArray(children, TODO + i);
        }
    }

    @Override
    public int pack(int[] source, int from, int to, int[] target, int at) {
        VectorSpecies<Integer> species = species();
        IntVector zero = IntVector.zero(species);
        IntVector laneBits = IntVector.fromArray(species, LANE_BITS, 0);
        int end = at;
        for (int i = from; i < to; i += species.length()) {
            IntVector todo = IntVector.fromArray(species, source, TODO + i);
            IntVector free = IntVector.fromArray(species, source, FREE + i);
            IntVector left = IntVector.fromArray(species, source, LEFT + i);
            IntVector right = IntVector.fromArray(species, source, RIGHT + i);
            VectorMask<Integer> lives = todo.compare(NE, zero);
            int alive = TO_LONG_IS_FAST
                    ? (int) lives.toLong()
                    : zero.blend(laneBits, lives).reduceLanes(OR);
            IntVector packing = IntVector.fromArray(species, PACKINGS, MAX_LANES * (alive & 0xFF));
            packing.selectFrom(free).intoArray(target, FREE + end);
            packing.selectFrom(left).intoArray(target, LEFT + end);
            packing.selectFrom(right).intoArray(target, RIGHT + end);
            packing.selectFrom(todo).intoArray(target, TODO + end);
            end += Integer.bitCount(alive);
        }
        return end;
    }

    private static int[] packings() {
        int[] table = new int[MAX_LANES << MAX_LANES];
        for (int alive = 0; alive < 1 << MAX_LANES; alive++) {
            int at = MAX_LANES * alive;
            for (int lanes = alive; lanes != 0; lanes &= lanes - 1) {
                table[at++] = Integer.numberOfTrailingZeros(lanes);
            }
        }
        return table;
    }
}
