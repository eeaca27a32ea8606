package org.nqueens.internal.tiles.join;

import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jdk.incubator.vector.VectorOperators.NE;
import static jdk.incubator.vector.VectorOperators.OR;
import static jdk.incubator.vector.VectorOperators.XOR;
import static org.nqueens.internal.tiles.join.Layout.GROUP;

import java.lang.invoke.MethodHandles;
import jdk.incubator.vector.ByteVector;
import jdk.incubator.vector.LongVector;
import jdk.incubator.vector.VectorShape;
import jdk.incubator.vector.VectorSpecies;
import org.nqueens.internal.simd.WidthCopies;

/** {@link ScalarLoops} on the Vector API, for any width up to 512 bits, written by the rules in {@link WidthCopies}. */
final class VectorLoops implements Loops {
    private static final VectorSpecies<Long> LONGS =
            VectorSpecies.of(long.class, VectorShape.forBitSize(WidthCopies.bitsOf(MethodHandles.lookup())));

    private static final VectorSpecies<Byte> BYTES = LONGS.withLanes(byte.class);

    private static final int WORDS = LONGS.length();
    private static final Layout LAYOUT = new Layout(WORDS);
    private static final int LANES = LAYOUT.lanes();
    private static final int LINES = LAYOUT.linesAt();
    private static final int DIAGONALS = LINES + Layout.DIAGONALS * WORDS;
    private static final int ANTI_DIAGONALS = LINES + Layout.ANTI_DIAGONALS * WORDS;
    private static final int COLUMN = (Probe.COLUMNS - 1) * WORDS;
    private static final int TABLES = LAYOUT.tableAt(0);
    private static final int TABLE = LAYOUT.tableAt(1) - TABLES;

    private static final int PAIR = Probe.entryMask(2, 0, WORDS);
    private static final int COUNTERS = LAYOUT.countersAt(0);
    private static final int RESULTS = LAYOUT.resultsAt();
    private static final int HITS = LAYOUT.hitsAt();

    /** For each eight cells of a row: how far their counts lie into the lane's word for that half of the row. */
    private static final long[] FIELDS = {0, 2, 4, 6, 0, 2, 4, 6};

    private static final long[] FIRST_HALF = {-1, -1, -1, -1, 0, 0, 0, 0};

    private static final long[] BYTE_STARTS = {0, 8, 16, 24, 32, 40, 48, 56};

    @Override
    public Layout layout() {
        return LAYOUT;
    }

    @Override
    public void copyLines(long[] planes, int block, int firstLine, int[] places, long[] scratch) {
        for (int line = firstLine; line < Long.SIZE; line++) {
            LongVector.fromArray(LONGS, planes, block + line * WORDS).intoArray(scratch, LINES + places[line] * WORDS);
        }
    }

    @Override
    public void fillTable(long[] scratch, int table, int firstRow, int firstColumns, int secondRow, int secondColumns) {
        int down = DIAGONALS - firstRow * WORDS;
        int up = ANTI_DIAGONALS + firstRow * WORDS;
        int secondDown = DIAGONALS - secondRow * WORDS;
        int secondUp = ANTI_DIAGONALS + secondRow * WORDS;
        // Four columns share the inner loop's overhead. Where fewer are left, the last one is repeated.
        for (int rest = firstColumns, last = Integer.highestOneBit(firstColumns); rest != 0; rest &= rest - 1) {
            int a = Integer.numberOfTrailingZeros(rest) * WORDS;
            int b = Integer.numberOfTrailingZeros((rest &= rest - 1) | last) * WORDS;
            int c = Integer.numberOfTrailingZeros((rest &= rest - 1) | last) * WORDS;
            int d = Integer.numberOfTrailingZeros((rest &= rest - 1) | last) * WORDS;
            LongVector freeA =
                    LongVector.fromArray(LONGS, scratch, down + a).and(LongVector.fromArray(LONGS, scratch, up + a));
            LongVector freeB =
                    LongVector.fromArray(LONGS, scratch, down + b).and(LongVector.fromArray(LONGS, scratch, up + b));
            LongVector freeC =
                    LongVector.fromArray(LONGS, scratch, down + c).and(LongVector.fromArray(LONGS, scratch, up + c));
            LongVector freeD =
                    LongVector.fromArray(LONGS, scratch, down + d).and(LongVector.fromArray(LONGS, scratch, up + d));
            for (int seconds = secondColumns; seconds != 0; seconds &= seconds - 1) {
                int second = Integer.numberOfTrailingZeros(seconds) * WORDS;
                LongVector free = LongVector.fromArray(LONGS, scratch, secondDown + second)
                        .and(LongVector.fromArray(LONGS, scratch, secondUp + second));
                int entries = (table & Cells.INDEX) + (second & COLUMN) * Probe.COLUMNS;
                free.and(freeA).intoArray(scratch, entries + (a & COLUMN));
                free.and(freeB).intoArray(scratch, entries + (b & COLUMN));
                free.and(freeC).intoArray(scratch, entries + (c & COLUMN));
                free.and(freeD).intoArray(scratch, entries + (d & COLUMN));
            }
        }
    }

    @Override
    public int probe(
            long[] probes, int from, int to, int queens, long[] scratch, long[] labels, int waiting, long label) {
        boolean counting = (label & Visits.LEVEL) != 0;
        int listed = waiting;
        for (int at = from; at < to; at += Long.SIZE) {
            int end = Math.min(to, at + Long.SIZE);
            for (long any = probeFew(probes, at, end, queens, counting, scratch); any != 0; any &= any - 1) {
                int i = at + Long.numberOfTrailingZeros(any);
                LongVector.fromArray(LONGS, scratch, resultOf(i)).intoArray(scratch, HITS + WORDS * listed);
                labels[listed++] = label + Probe.slot(probes[i]);
            }
        }
        return listed;
    }

    /**
     * Stores a plane for every probe, as stores whose places hung on earlier hits would hold up the loads after them.
     *
     * @return a bit for each plane that is not empty, the first one lowest
     */
    private static long probeFew(long[] probes, int from, int to, int queens, boolean counting, long[] scratch) {
        int fourth = Probe.entryMask(queens, 3, WORDS);
        int fifth = Probe.entryMask(queens, 4, WORDS);
        int sixth = Probe.entryMask(queens, 5, WORDS);
        LongVector zero = LongVector.broadcast(LONGS, 0);
        LongVector any = zero;
        for (int i = from; i != to; i++) {
            long probe = probes[i];
            LongVector hit = LongVector.fromArray(LONGS, scratch, entry(probe, 0, PAIR))
                    .and(LongVector.fromArray(LONGS, scratch, entry(probe, 1, PAIR)))
                    .and(LongVector.fromArray(LONGS, scratch, entry(probe, 2, PAIR)));
            if (queens > 6) {
                hit = LongVector.fromArray(LONGS, scratch, entry(probe, 3, fourth))
                        .and(hit);
                if (queens > 8) {
                    hit = LongVector.fromArray(LONGS, scratch, entry(probe, 4, fifth))
                            .and(hit);
                    if (queens > 10) {
                        hit = LongVector.fromArray(LONGS, scratch, entry(probe, 5, sixth))
                                .and(hit);
                    }
                }
            }
            if (counting) {
                int counter = COUNTERS + 2 * WORDS * Probe.slot(probe);
                LongVector ones = LongVector.fromArray(LONGS, scratch, counter);
                LongVector twos = LongVector.fromArray(LONGS, scratch, counter + WORDS);
                LongVector carry = ones.and(hit);
                ones.lanewise(XOR, hit).intoArray(scratch, counter);
                twos.lanewise(XOR, carry).intoArray(scratch, counter + WORDS);
                hit = twos.and(carry);
            }
            hit.intoArray(scratch, resultOf(i));
            any = any.lanewise(LSHR, 1).or(zero.sub(hit).or(hit).and(Long.MIN_VALUE));
        }
        return any.reduceLanes(OR) >>> (from - to);
    }

    private static int resultOf(int probe) {
        return RESULTS + (probe & (Long.SIZE - 1)) * WORDS;
    }

    private static int entry(long probe, int table, int mask) {
        return TABLES + table * TABLE + Probe.entry(probe, table, WORDS, mask);
    }

    @Override
    public int count(long[] scratch, int counters, long[] labels, int from, int to) {
        int left = from;
        for (int i = from; i != to; i++) {
            LongVector hit = LongVector.fromArray(LONGS, scratch, HITS + WORDS * i);
            long label = labels[i];
            int counter = counters + 2 * WORDS * Probe.slot(label);
            LongVector ones = LongVector.fromArray(LONGS, scratch, counter);
            LongVector twos = LongVector.fromArray(LONGS, scratch, counter + WORDS);
            LongVector carry = ones.and(hit);
            LongVector overflow = twos.and(carry);
            ones.lanewise(XOR, hit).intoArray(scratch, counter);
            twos.lanewise(XOR, carry).intoArray(scratch, counter + WORDS);
            overflow.intoArray(scratch, HITS + WORDS * left);
            labels[left] = label + Visits.LEVEL;
            left += overflow.compare(NE, 0).anyTrue() ? 1 : 0;
        }
        return left;
    }

    @Override
    public void transpose(long[] planes, int at) {
        swapBlocks(planes, at, 16, 0x00000000FFFFFFFFL, 0x0000FFFF0000FFFFL);
        swapBlocks(planes, at, 4, 0x00FF00FF00FF00FFL, 0x0F0F0F0F0F0F0F0FL);
        swapBlocks(planes, at, 1, 0x3333333333333333L, 0x5555555555555555L);
    }

    /** Two steps of a transposition at once: swaps blocks of twice {@code side} bits, and then of {@code side}. */
    private static void swapBlocks(long[] planes, int at, int side, long wideMask, long narrowMask) {
        LongVector wide = LongVector.broadcast(LONGS, 2L * side);
        LongVector narrow = LongVector.broadcast(LONGS, side);
        LongVector wideLow = LongVector.broadcast(LONGS, wideMask);
        LongVector narrowLow = LongVector.broadcast(LONGS, narrowMask);
        int step = side * WORDS;
        for (int row = 0; row < LANES; row = (row + 3 * step + WORDS) & ~(3 * step)) {
            LongVector a = LongVector.fromArray(LONGS, planes, at + row);
            LongVector b = LongVector.fromArray(LONGS, planes, at + row + step);
            LongVector c = LongVector.fromArray(LONGS, planes, at + row + 2 * step);
            LongVector d = LongVector.fromArray(LONGS, planes, at + row + 3 * step);
            LongVector ac = a.lanewise(LSHR, wide).lanewise(XOR, c).and(wideLow);
            LongVector bd = b.lanewise(LSHR, wide).lanewise(XOR, d).and(wideLow);
            a = a.lanewise(XOR, ac.lanewise(LSHL, wide));
            b = b.lanewise(XOR, bd.lanewise(LSHL, wide));
            c = c.lanewise(XOR, ac);
            d = d.lanewise(XOR, bd);
            LongVector ab = a.lanewise(LSHR, narrow).lanewise(XOR, b).and(narrowLow);
            LongVector cd = c.lanewise(LSHR, narrow).lanewise(XOR, d).and(narrowLow);
            a.lanewise(XOR, ab.lanewise(LSHL, narrow)).intoArray(planes, at + row);
            b.lanewise(XOR, ab).intoArray(planes, at + row + step);
            c.lanewise(XOR, cd.lanewise(LSHL, narrow)).intoArray(planes, at + row + 2 * step);
            d.lanewise(XOR, cd).intoArray(planes, at + row + 3 * step);
        }
    }

    @Override
    public boolean addRows(
            long[] scratch, int level, int from, int to, char[] keys, int block, byte[] cells, int firstCell) {
        return WORDS == FIELDS.length
                ? addRowsWhole(scratch, level, from, to, keys, block, cells, firstCell)
                : addRowsInHalves(scratch, level, from, to, keys, block, cells, firstCell);
    }

    /** Where a vector holds a row, one load and one store for each lane leave room for more cache misses at once. */
    private static boolean addRowsWhole(
            long[] scratch, int level, int from, int to, char[] keys, int block, byte[] cells, int firstCell) {
        int counters = LAYOUT.countersAt(level);
        LongVector fields = LongVector.fromArray(LONGS, FIELDS, 0);
        LongVector firstHalf = LongVector.fromArray(LONGS, FIRST_HALF, 0);
        LongVector weight = LongVector.broadcast(LONGS, 2L * level);
        LongVector seen = LongVector.broadcast(LONGS, 0);
        int start = firstCell & Cells.INDEX;
        for (int i = counters + from, end = counters + to, toKey = block - counters; i != end; i++) {
            int cell = start + keys[i + toKey] * GROUP;
            LongVector row = ByteVector.fromArray(BYTES, cells, cell).reinterpretAsLongs();
            LongVector second = LongVector.broadcast(LONGS, scratch[i + LANES]);
            row = LongVector.broadcast(LONGS, scratch[i])
                    .lanewise(XOR, second)
                    .and(firstHalf)
                    .lanewise(XOR, second)
                    .lanewise(LSHR, fields)
                    .and(Cells.LOW_PAIRS)
                    .lanewise(LSHL, weight)
                    .add(row);
            row.reinterpretAsBytes().intoArray(cells, cell);
            seen = row.or(seen);
        }
        return LongVector.broadcast(LONGS, Cells.HIGH_BITS)
                .and(seen)
                .compare(NE, 0)
                .anyTrue();
    }

    private static boolean addRowsInHalves(
            long[] scratch, int level, int from, int to, char[] keys, int block, byte[] cells, int firstCell) {
        int counters = LAYOUT.countersAt(level);
        boolean isFull = false;
        for (int part = 0; part < FIELDS.length / 2; part += WORDS) {
            LongVector fields = LongVector.fromArray(LONGS, FIELDS, part);
            LongVector weight = LongVector.broadcast(LONGS, 2L * level);
            LongVector seen = LongVector.broadcast(LONGS, 0);
            int partCell = (firstCell + part * Long.BYTES) & Cells.INDEX;
            for (int i = counters + from, end = counters + to, toKey = block - counters; i != end; i++) {
                int cell = partCell + keys[i + toKey] * GROUP;
                LongVector first = ByteVector.fromArray(BYTES, cells, cell).reinterpretAsLongs();
                LongVector second =
                        ByteVector.fromArray(BYTES, cells, cell + GROUP / 2).reinterpretAsLongs();
                first = LongVector.broadcast(LONGS, scratch[i])
                        .lanewise(LSHR, fields)
                        .and(Cells.LOW_PAIRS)
                        .lanewise(LSHL, weight)
                        .add(first);
                second = LongVector.broadcast(LONGS, scratch[i + LANES])
                        .lanewise(LSHR, fields)
                        .and(Cells.LOW_PAIRS)
                        .lanewise(LSHL, weight)
                        .add(second);
                first.reinterpretAsBytes().intoArray(cells, cell);
                second.reinterpretAsBytes().intoArray(cells, cell + GROUP / 2);
                seen = first.or(second).or(seen);
            }
            isFull |= LongVector.broadcast(LONGS, Cells.HIGH_BITS)
                    .and(seen)
                    .compare(NE, 0)
                    .anyTrue();
        }
        return isFull;
    }

    @Override
    public void addCells(byte[] cells, int from, int length, long[] sums, int at, int shift) {
        LongVector weight = LongVector.broadcast(LONGS, shift);
        int whole = length & -Long.BYTES;
        for (int i = 0; i < whole; i += Long.BYTES) {
            LongVector eight = LongVector.broadcast(LONGS, (long) Cells.EIGHT.get(cells, from + i));
            for (int part = 0; part < Long.BYTES; part += WORDS) {
                eight.lanewise(LSHR, LongVector.fromArray(LONGS, BYTE_STARTS, part))
                        .and(0xFF)
                        .lanewise(LSHL, weight)
                        .add(LongVector.fromArray(LONGS, sums, at + i + part))
                        .intoArray(sums, at + i + part);
            }
        }
        ScalarLoops.add(cells, from + whole, length - whole, sums, at + whole, shift);
    }
}
