package org.nqueens.internal.tiles;

import static org.nqueens.internal.tiles.BulkLoops.CELL_BITS;
import static org.nqueens.internal.tiles.BulkLoops.MAX_COUNTER_BITS;

import java.util.Arrays;

/**
 * Counts hits without visiting them, for joins in which they are common.
 *
 * <p>Each probing key has a small counter for every lane, to which a probe adds all its hits at once. When a block
 * is done the counters are transposed, so that each lane has a row over the probing keys, and that row is added to
 * the cells of the lane's key. Little overflows a counter or a cell, and that goes to the tally one by one.
 */
final class BulkHits implements Hits {
    private final BulkLoops loops;
    private final int words;
    private final Tally tally;

    /** A strip is the probing keys that are transposed together. Its key k is bit k / words of word k % words. */
    private final int stripKeys;

    private final long[] squares;
    private final long[] carries;
    private final int[] carryKeys = new int[Quads.CAPACITY * SparsePanel.QUAD];
    private final int[] laneCells = new int[Long.SIZE];

    /** For each byte of an unsliced block of cells, what its probing key adds to the number of a tally's cell. */
    private final int[] byteCells;

    // Both are all zero between joins.
    private long[] counters = new long[0];
    private long[] cells = new long[0];

    private int[] probingCells = new int[0];
    private int[] slicedCells = new int[0];
    private char[] laneKeys = new char[0];
    private int strips;
    private int bits;
    private int firstLane;

    BulkHits(Loops loops, Tally tally) {
        this.loops = loops.bulk();
        this.words = loops.words();
        this.tally = tally;
        this.stripKeys = words * Long.SIZE;
        this.squares = new long[MAX_COUNTER_BITS * stripKeys];
        this.carries = new long[carryKeys.length * words];
        this.byteCells = new int[stripKeys];
    }

    @Override
    public void start(Method method, Colour colour, char[] keysOfLanes) {
        probingCells = colour.first().cells();
        slicedCells = colour.second().cells();
        laneKeys = keysOfLanes;
        bits = method == Method.BULK ? MAX_COUNTER_BITS : 2;
        Arrays.fill(squares, bits * stripKeys, squares.length, 0);
        strips = (probingCells.length + stripKeys - 1) / stripKeys;
        if (counters.length < probingCells.length * bits * words) {
            counters = new long[strips * stripKeys * MAX_COUNTER_BITS * words];
        }
        if (cells.length < cellsOf(slicedCells.length, 0)) {
            cells = new long[cellsOf(slicedCells.length, 0) * 5 / 4];
        }
    }

    private int cellsOf(int slicedKey, int strip) {
        return (slicedKey * strips + strip) * CELL_BITS * words;
    }

    private int keysOf(int strip) {
        return Math.min(stripKeys, probingCells.length - strip * stripKeys);
    }

    @Override
    public void startBlock(int lane) {
        firstLane = lane;
    }

    @Override
    public void add(long[] tables, char[] records, Quads quads) {
        int count = loops.countHits(tables, records, quads, counters, bits, carries, carryKeys);
        for (int i = 0; i < count; i++) {
            int cell = probingCells[carryKeys[i]];
            for (int word = 0; word < words; word++) {
                for (long rest = carries[i * words + word]; rest != 0; rest &= rest - 1) {
                    int lane = firstLane + word * Long.SIZE + Long.numberOfTrailingZeros(rest);
                    tally.add(cell + slicedCells[laneKeys[lane]], 1 << bits);
                }
            }
        }
    }

    @Override
    public void endBlock() {
        for (int strip = 0; strip < strips; strip++) {
            for (int word = 0; word < words && firstLane + word * Long.SIZE < laneKeys.length; word++) {
                for (int bit = 0; bit < bits; bit++) {
                    gather(strip, word, bit);
                }
                loops.transpose(squares, bits);
                addRows(strip, firstLane + word * Long.SIZE);
            }
        }
        Arrays.fill(counters, 0, probingCells.length * bits * words, 0);
    }

    /** Copies one word of one bit of a strip's counters into that bit's square. */
    private void gather(int strip, int word, int bit) {
        int stride = bits * words;
        int square = bit * stripKeys;
        int end = square + keysOf(strip);
        for (int to = square, from = strip * stripKeys * stride + bit * words + word; to < end; to++, from += stride) {
            squares[to] = counters[from];
        }
        Arrays.fill(squares, end, square + stripKeys, 0);
    }

    private void addRows(int strip, int first) {
        int lanes = Math.min(Long.SIZE, laneKeys.length - first);
        for (int lane = 0; lane < lanes; lane++) {
            laneCells[lane] = cellsOf(laneKeys[first + lane], strip);
        }
        int count = loops.addRows(squares, laneCells, lanes, cells, carries, carryKeys);
        for (int i = 0; i < count; i++) {
            int cell = slicedCells[laneKeys[first + carryKeys[i]]];
            for (int word = 0; word < words; word++) {
                for (long rest = carries[i * words + word]; rest != 0; rest &= rest - 1) {
                    int key = strip * stripKeys + Long.numberOfTrailingZeros(rest) * words + word;
                    tally.add(cell + probingCells[key], 1 << CELL_BITS);
                }
            }
        }
    }

    @Override
    public void end() {
        for (int strip = 0; strip < strips; strip++) {
            // Bytes past the last key are zero, so any cell will do for them.
            Arrays.fill(byteCells, probingCells[0]);
            for (int key = 0; key < keysOf(strip); key++) {
                int bit = key / words;
                byteCells[(bit % Byte.SIZE * words + key % words) * Long.BYTES + bit / Byte.SIZE] =
                        probingCells[strip * stripKeys + key];
            }
            for (int slicedKey = 0; slicedKey < slicedCells.length; slicedKey++) {
                loops.unslice(cells, cellsOf(slicedKey, strip));
                tally.addBytes(cells, cellsOf(slicedKey, strip), byteCells, slicedCells[slicedKey]);
            }
        }
        Arrays.fill(cells, 0, cellsOf(slicedCells.length, 0), 0);
    }
}
