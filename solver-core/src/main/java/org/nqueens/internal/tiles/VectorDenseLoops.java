package org.nqueens.internal.tiles;

import static jdk.incubator.vector.VectorOperators.LSHR;
import static jdk.incubator.vector.VectorOperators.OR;
import static jdk.incubator.vector.VectorOperators.XOR;

import java.lang.invoke.MethodHandles;
import jdk.incubator.vector.LongVector;
import jdk.incubator.vector.VectorShape;
import jdk.incubator.vector.VectorSpecies;
import org.nqueens.internal.simd.WidthCopies;

/** {@link ScalarDenseLoops} on the Vector API, written by the rules in {@link WidthCopies}. */
final class VectorDenseLoops implements DenseLoops {
    private static final VectorSpecies<Long> SPECIES =
            VectorSpecies.of(long.class, VectorShape.forBitSize(WidthCopies.bitsOf(MethodHandles.lookup())));
    private static final int WORDS = SPECIES.length();
    private static final Class<? extends LongVector> EXACT =
            LongVector.zero(SPECIES).getClass();

    @Override
    public void loadLines(long[] table, long[] planes, int block, int[] planeOfLine) {
        for (int line = 0; line < Long.SIZE; line++) {
            LongVector.fromArray(SPECIES, planes, block + planeOfLine[line]).intoArray(table, line * WORDS);
        }
    }

    @Override
    public void runSteps(long[] table, int[] steps) {
        for (int i = 0; i < steps.length / 2; i++) {
            LongVector.fromArray(SPECIES, table, steps[2 * i])
                    .and(LongVector.fromArray(SPECIES, table, steps[2 * i + 1]))
                    .intoArray(table, (SetProgram.FIRST_STEP + i) * WORDS);
        }
    }

    @Override
    public void countHits(long[] table, int[] probes, int[] segments, int from, int to, long[] counters) {
        for (int segment = from, i = segments[2 * from]; segment < to; segment++) {
            LongVector ones = LongVector.zero(SPECIES);
            LongVector twos = LongVector.zero(SPECIES);
            LongVector fours = LongVector.zero(SPECIES);
            LongVector eights = LongVector.zero(SPECIES);
            LongVector sixteens = LongVector.zero(SPECIES);
            int end = segments[2 * segment + 2];
            do {
                LongVector a = LongVector.fromArray(SPECIES, table, probes[i])
                        .and(LongVector.fromArray(SPECIES, table, probes[i + 1]));
                LongVector b = LongVector.fromArray(SPECIES, table, probes[i + 2])
                        .and(LongVector.fromArray(SPECIES, table, probes[i + 3]));
                LongVector odd = a.lanewise(XOR, b);
                LongVector firstTwos = a.and(b).lanewise(OR, odd.and(ones));
                LongVector halfway = odd.lanewise(XOR, ones);
                LongVector c = LongVector.fromArray(SPECIES, table, probes[i + 4])
                        .and(LongVector.fromArray(SPECIES, table, probes[i + 5]));
                LongVector d = LongVector.fromArray(SPECIES, table, probes[i + 6])
                        .and(LongVector.fromArray(SPECIES, table, probes[i + 7]));
                odd = c.lanewise(XOR, d);
                LongVector secondTwos = c.and(d).lanewise(OR, odd.and(halfway));
                ones = odd.lanewise(XOR, halfway);
                odd = firstTwos.lanewise(XOR, secondTwos);
                LongVector toFours = firstTwos.and(secondTwos).lanewise(OR, odd.and(twos));
                twos = odd.lanewise(XOR, twos);
                LongVector toEights = toFours.and(fours);
                fours = toFours.lanewise(XOR, fours);
                sixteens = toEights.and(eights).lanewise(OR, sixteens);
                eights = toEights.lanewise(XOR, eights);
                i += 2 * DensePanel.QUAD;
            } while (i != end);
            int at = (segment - from) * COUNTER_BITS * WORDS;
            EXACT.cast(ones).intoArray(counters, at);
            EXACT.cast(twos).intoArray(counters, at + WORDS);
            EXACT.cast(fours).intoArray(counters, at + 2 * WORDS);
            EXACT.cast(eights).intoArray(counters, at + 3 * WORDS);
            EXACT.cast(sixteens).intoArray(counters, at + 4 * WORDS);
        }
    }

    @Override
    public void sumCounters(long[] counters, int[] segments, int from, int to, long[] sums) {
        for (int segment = from; segment < to; segment++) {
            LongVector bytes = LongVector.zero(SPECIES);
            for (int bit = COUNTER_BITS - 1; bit >= 0; bit--) {
                LongVector bits =
                        LongVector.fromArray(SPECIES, counters, ((segment - from) * COUNTER_BITS + bit) * WORDS);
                LongVector pairs = bits.sub(bits.lanewise(LSHR, 1).and(Bits.EVEN_BITS));
                LongVector nibbles =
                        pairs.and(Bits.EVEN_PAIRS).add(pairs.lanewise(LSHR, 2).and(Bits.EVEN_PAIRS));
                bytes = nibbles.add(nibbles.lanewise(LSHR, 4))
                        .and(Bits.EVEN_NIBBLES)
                        .add(bytes)
                        .add(bytes);
            }
            int row = segments[2 * segment + 1];
            LongVector even = LongVector.broadcast(SPECIES, Bits.EVEN_BYTES).and(bytes);
            LongVector odd =
                    LongVector.broadcast(SPECIES, ~Bits.EVEN_BYTES).and(bytes).lanewise(LSHR, Byte.SIZE);
            even.add(LongVector.fromArray(SPECIES, sums, row)).intoArray(sums, row);
            odd.add(LongVector.fromArray(SPECIES, sums, row + WORDS)).intoArray(sums, row + WORDS);
        }
    }
}
