package org.nqueens.internal.tiles;

import static jdk.incubator.vector.VectorOperators.NE;
import static jdk.incubator.vector.VectorOperators.OR;

import java.lang.invoke.MethodHandles;
import jdk.incubator.vector.LongVector;
import jdk.incubator.vector.VectorShape;
import jdk.incubator.vector.VectorSpecies;
import org.nqueens.internal.simd.WidthCopies;

/** {@link ScalarSparseLoops} on the Vector API, written by the rules in {@link WidthCopies}. */
final class VectorSparseLoops implements SparseLoops {
    private static final VectorSpecies<Long> SPECIES =
            VectorSpecies.of(long.class, VectorShape.forBitSize(WidthCopies.bitsOf(MethodHandles.lookup())));
    private static final int WORDS = SPECIES.length();

    @Override
    public void fillTable(
            long[] tables, int table, long[] planes, int block, int[] planeOfLine, int firstLine, int lines) {
        LongVector.fromArray(SPECIES, planes, block + Diagonals.NONE * WORDS).intoArray(tables, table);
        for (int line = 0; line < lines; line++) {
            LongVector plane = LongVector.fromArray(SPECIES, planes, block + planeOfLine[firstLine + line]);
            int half = WORDS << line;
            // With != the loop is not unrolled, which would cost more than these few rounds.
            for (int i = table; i != table + half; i += WORDS) {
                LongVector.fromArray(SPECIES, tables, i).and(plane).intoArray(tables, i + half);
            }
        }
    }

    @Override
    public int findLiveRuns(long[] tables, int[] groups, int[] runs, long[] liveLanes, int[] liveRuns) {
        int live = 0;
        for (int group = 0; group < groups.length - 2; group += 2) {
            LongVector groupLanes = LongVector.fromArray(SPECIES, tables, groups[group]);
            if (!groupLanes.compare(NE, 0).anyTrue()) {
                continue;
            }
            for (int run = groups[group + 1], end = groups[group + 3]; run < end; run += 3) {
                LongVector runLanes = groupLanes
                        .and(LongVector.fromArray(SPECIES, tables, runs[run]))
                        .and(LongVector.fromArray(SPECIES, tables, runs[run + 1]));
                runLanes.intoArray(liveLanes, live * WORDS);
                liveRuns[live] = run;
                live += runLanes.compare(NE, 0).anyTrue() ? 1 : 0;
            }
        }
        return live;
    }

    @Override
    public int findLiveQuads(
            long[] tables,
            char[] quads,
            long[] runLanes,
            long[] listed,
            int count,
            long[] liveLanes,
            long[] liveQuads) {
        int live = 0;
        for (int i = 0; i < count; i++) {
            long entry = listed[i];
            int quad = (int) entry;
            LongVector a = LongVector.fromArray(SPECIES, tables, quads[quad + 0])
                    .and(LongVector.fromArray(SPECIES, tables, quads[quad + 4]));
            LongVector b = LongVector.fromArray(SPECIES, tables, quads[quad + 1])
                    .and(LongVector.fromArray(SPECIES, tables, quads[quad + 5]));
            LongVector c = LongVector.fromArray(SPECIES, tables, quads[quad + 2])
                    .and(LongVector.fromArray(SPECIES, tables, quads[quad + 6]));
            LongVector d = LongVector.fromArray(SPECIES, tables, quads[quad + 3])
                    .and(LongVector.fromArray(SPECIES, tables, quads[quad + 7]));
            LongVector any = a.lanewise(OR, b)
                    .lanewise(OR, c.lanewise(OR, d))
                    .and(LongVector.fromArray(SPECIES, runLanes, (int) (entry >>> Integer.SIZE)));
            any.intoArray(liveLanes, live * WORDS);
            liveQuads[live] = ((long) live * WORDS) << Integer.SIZE | quad;
            live += any.compare(NE, 0).anyTrue() ? 1 : 0;
        }
        return live;
    }
}
