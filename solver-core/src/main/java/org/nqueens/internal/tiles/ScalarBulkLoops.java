package org.nqueens.internal.tiles;

/** The bulk loops in plain Java. */
final class ScalarBulkLoops implements BulkLoops {
    @Override
    public int countHits(
            long[] tables, char[] records, Quads quads, long[] counters, int bits, long[] carries, int[] carryKeys) {
        int carried = 0;
        for (int i = 0; i < quads.count; i++) {
            long candidates = quads.lanes[(int) (quads.entries[i] >>> Integer.SIZE)];
            int quad = (int) quads.entries[i];
            for (int j = 0; j < SparsePanel.QUAD; j++) {
                long hit = candidates
                        & tables[records[quad + j + SparsePanel.LONG]]
                        & tables[records[quad + j + SparsePanel.MEDIUM]]
                        & tables[records[quad + j + SparsePanel.SHORT]];
                int key = records[quad + j + SparsePanel.KEY];
                int at = key * bits;
                long toTwos = counters[at] & hit;
                long carry = counters[at + 1] & toTwos;
                counters[at] ^= hit;
                counters[at + 1] ^= toTwos;
                if (bits > 2) {
                    counters[at + 2] ^= carry;
                    carry &= ~counters[at + 2];
                }
                if (carry != 0) {
                    carries[carried] = carry;
                    carryKeys[carried++] = key;
                }
            }
        }
        return carried;
    }

    @Override
    public void transpose(long[] squares, int count) {
        for (int square = 0; square < count; square++) {
            Bits.transpose(squares, square * Long.SIZE, Long.SIZE, Bits.EVEN_INTS);
        }
    }

    @Override
    public int addRows(long[] squares, int[] laneCells, int lanes, long[] cells, long[] carries, int[] carryKeys) {
        int carried = 0;
        for (int lane = 0; lane < lanes; lane++) {
            long carry = 0;
            for (int bit = 0; bit < CELL_BITS; bit++) {
                long cell = cells[laneCells[lane] + bit];
                long row = bit < MAX_COUNTER_BITS ? squares[bit * Long.SIZE + lane] : 0;
                cells[laneCells[lane] + bit] = cell ^ row ^ carry;
                carry = Bits.carry(cell, row, carry);
            }
            if (carry != 0) {
                carries[carried] = carry;
                carryKeys[carried++] = lane;
            }
        }
        return carried;
    }

    @Override
    public void unslice(long[] cells, int at) {
        Bits.transpose(cells, at, CELL_BITS, Bits.EVEN_NIBBLES);
    }
}
