package org.nqueens.internal.tiles;

import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jdk.incubator.vector.VectorOperators.NE;
import static jdk.incubator.vector.VectorOperators.OR;
import static jdk.incubator.vector.VectorOperators.XOR;

import java.lang.invoke.MethodHandles;
import jdk.incubator.vector.LongVector;
import jdk.incubator.vector.VectorShape;
import jdk.incubator.vector.VectorSpecies;
import org.nqueens.internal.simd.WidthCopies;

/** {@link ScalarBulkLoops} on the Vector API, written by the rules in {@link WidthCopies}. */
final class VectorBulkLoops implements BulkLoops {
    private static final VectorSpecies<Long> SPECIES =
            VectorSpecies.of(long.class, VectorShape.forBitSize(WidthCopies.bitsOf(MethodHandles.lookup())));
    private static final int WORDS = SPECIES.length();
    private static final Class<? extends LongVector> EXACT =
            LongVector.zero(SPECIES).getClass();

    @Override
    public int countHits(
            long[] tables, char[] records, Quads batch, long[] counters, int bits, long[] carries, int[] carryKeys) {
        long[] quads = batch.entries;
        long[] quadLanes = batch.lanes;
        int count = batch.count;
        int carried = 0;
        for (int i = 0; i < count; i++) {
            LongVector candidates = LongVector.fromArray(SPECIES, quadLanes, (int) (quads[i] >>> Integer.SIZE));
            int quad = (int) quads[i];
            for (int j = 0; j < SparsePanel.QUAD; j++) {
                LongVector hit = LongVector.fromArray(SPECIES, tables, records[quad + j + SparsePanel.LONG])
                        .and(LongVector.fromArray(SPECIES, tables, records[quad + j + SparsePanel.MEDIUM]))
                        .and(LongVector.fromArray(SPECIES, tables, records[quad + j + SparsePanel.SHORT]))
                        .and(candidates);
                int key = records[quad + j + SparsePanel.KEY];
                int at = key * bits * WORDS;
                LongVector ones = LongVector.fromArray(SPECIES, counters, at);
                LongVector twos = LongVector.fromArray(SPECIES, counters, at + WORDS);
                LongVector toTwos = ones.and(hit);
                LongVector carry = twos.and(toTwos);
                ones.lanewise(XOR, hit).intoArray(counters, at);
                twos.lanewise(XOR, toTwos).intoArray(counters, at + WORDS);
                if (bits > 2) {
                    LongVector fours = LongVector.fromArray(SPECIES, counters, at + 2 * WORDS);
                    fours.lanewise(XOR, carry).intoArray(counters, at + 2 * WORDS);
                    carry = fours.and(carry);
                }
                if (EXACT.cast(carry).compare(NE, 0).anyTrue()) {
                    EXACT.cast(carry).intoArray(carries, carried * WORDS);
                    carryKeys[carried++] = key;
                }
            }
        }
        return carried;
    }

    @Override
    public void transpose(long[] squares, int count) {
        swapFours(squares, count, 16, Bits.EVEN_CHARS, Bits.EVEN_INTS);
        swapFours(squares, count, 4, Bits.EVEN_NIBBLES, Bits.EVEN_BYTES);
        swapFours(squares, count, 1, Bits.EVEN_BITS, Bits.EVEN_PAIRS);
    }

    /** Two rounds of a transposition, among rows that lie {@code side} and twice that apart. */
    private static void swapFours(long[] squares, int count, int side, long nearMask, long farMask) {
        int step = side * WORDS;
        for (int at = 0; at < count * Long.SIZE * WORDS; at = (at + 3 * step + WORDS) & ~(3 * step)) {
            LongVector a = LongVector.fromArray(SPECIES, squares, at);
            LongVector b = LongVector.fromArray(SPECIES, squares, at + step);
            LongVector c = LongVector.fromArray(SPECIES, squares, at + 2 * step);
            LongVector d = LongVector.fromArray(SPECIES, squares, at + 3 * step);
            LongVector ac = a.lanewise(LSHR, 2L * side).lanewise(XOR, c).and(farMask);
            LongVector bd = b.lanewise(LSHR, 2L * side).lanewise(XOR, d).and(farMask);
            a = ac.lanewise(LSHL, 2L * side).lanewise(XOR, a);
            b = bd.lanewise(LSHL, 2L * side).lanewise(XOR, b);
            c = ac.lanewise(XOR, c);
            d = bd.lanewise(XOR, d);
            LongVector ab = a.lanewise(LSHR, side).lanewise(XOR, b).and(nearMask);
            LongVector cd = c.lanewise(LSHR, side).lanewise(XOR, d).and(nearMask);
            EXACT.cast(ab.lanewise(LSHL, side).lanewise(XOR, a)).intoArray(squares, at);
            EXACT.cast(ab.lanewise(XOR, b)).intoArray(squares, at + step);
            EXACT.cast(cd.lanewise(LSHL, side).lanewise(XOR, c)).intoArray(squares, at + 2 * step);
            EXACT.cast(cd.lanewise(XOR, d)).intoArray(squares, at + 3 * step);
        }
    }

    @Override
    public int addRows(long[] squares, int[] laneCells, int lanes, long[] cells, long[] carries, int[] carryKeys) {
        int carried = 0;
        for (int lane = 0; lane < lanes; lane++) {
            int at = laneCells[lane];
            LongVector carry = LongVector.zero(SPECIES);
            for (int bit = 0; bit < MAX_COUNTER_BITS; bit++) {
                LongVector cell = LongVector.fromArray(SPECIES, cells, at + bit * WORDS);
                LongVector row = LongVector.fromArray(SPECIES, squares, (bit * Long.SIZE + lane) * WORDS);
                LongVector odd = cell.lanewise(XOR, row);
                EXACT.cast(odd.lanewise(XOR, carry)).intoArray(cells, at + bit * WORDS);
                carry = cell.and(row).lanewise(OR, odd.and(carry));
            }
            for (int bit = MAX_COUNTER_BITS; bit < CELL_BITS; bit++) {
                LongVector cell = LongVector.fromArray(SPECIES, cells, at + bit * WORDS);
                EXACT.cast(cell.lanewise(XOR, carry)).intoArray(cells, at + bit * WORDS);
                carry = cell.and(carry);
            }
            EXACT.cast(carry).intoArray(carries, carried * WORDS);
            carryKeys[carried] = lane;
            carried += EXACT.cast(carry).compare(NE, 0).anyTrue() ? 1 : 0;
        }
        return carried;
    }

    @Override
    public void unslice(long[] cells, int at) {
        long mask = Bits.EVEN_NIBBLES;
        for (int side = 4; side > 0; side >>= 1, mask ^= mask << side) {
            for (int row = 0; row < CELL_BITS; row = (row + side + 1) & ~side) {
                LongVector a = LongVector.fromArray(SPECIES, cells, at + row * WORDS);
                LongVector b = LongVector.fromArray(SPECIES, cells, at + (row + side) * WORDS);
                LongVector swapped = a.lanewise(LSHR, side).lanewise(XOR, b).and(mask);
                swapped.lanewise(LSHL, side).lanewise(XOR, a).intoArray(cells, at + row * WORDS);
                swapped.lanewise(XOR, b).intoArray(cells, at + (row + side) * WORDS);
            }
        }
    }
}
