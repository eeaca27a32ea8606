package org.nqueens.internal.tiles;

/**
 * For one block of lanes and one direction of diagonals, the lanes that avoid any set. The set is cut into three
 * fields of short, medium and long lines, each field's value names a row, and the answer is the AND of the rows.
 */
final class LineTables {
    static final int SHORT = 0;
    static final int MEDIUM = 1;
    static final int LONG = 2;
    static final int FIELDS = 3;

    /** Where rows lie. Row 0 stays empty; offsets stay below (1 + 3 * 2^11) * 4, so they fit a char. */
    record Layout(int diagonals, int words) {
        int firstLine(int field) {
            return (diagonals * field + FIELDS - 1) / FIELDS;
        }

        int lines(int field) {
            return firstLine(field + 1) - firstLine(field);
        }

        int table(int field) {
            return (1 + (field << lines(SHORT))) * words;
        }

        int row(int set, int field) {
            return table(field) + ((set >>> firstLine(field)) & ((1 << lines(field)) - 1)) * words;
        }
    }

    final long[] rows;
    private final Layout layout;
    private final SparseLoops loops;
    private final int firstBit;

    /** {@code firstBit} is where this direction's lines start in a placement. */
    LineTables(Layout layout, SparseLoops loops, int firstBit) {
        this.rows = new long[layout.table(FIELDS)];
        this.layout = layout;
        this.loops = loops;
        this.firstBit = firstBit;
    }

    void fill(Slices slices, int block, int[] planeOfLine) {
        for (int field = 0; field < FIELDS; field++) {
            int firstLine = firstBit + layout.firstLine(field);
            loops.fillTable(
                    rows, layout.table(field), slices.planes, block, planeOfLine, firstLine, layout.lines(field));
        }
    }
}
