package org.nqueens.cli.format;

import org.nqueens.model.SolutionBatcher;

/** Formats one worker's solutions. Each has its format's gap before it, which the first of a list must drop. */
public final class TextBatcher implements SolutionBatcher<TextBatcher.Batch> {
    /** The text of some solutions, which are all equally long. */
    public static final class Batch {
        public final byte[] bytes;
        public final int solutions;

        Batch(byte[] bytes, int solutions) {
            this.bytes = bytes;
            this.solutions = solutions;
        }

        /** Where the first so many end. */
        public int endOf(int count) {
            return bytes.length / solutions * count;
        }
    }

    private final SolutionText format;
    private final String gap;
    private final Ascii text = new Ascii(null);
    private int solutions;

    public TextBatcher(SolutionText format) {
        this.format = format;
        this.gap = format.format().gap();
    }

    @Override
    public boolean add(int[] columns) {
        if (!gap.isEmpty()) {
            text.add(gap);
        }
        format.append(columns, text);
        solutions++;
        return text.size() >= BATCH_BYTES;
    }

    @Override
    public Batch take() {
        Batch batch = new Batch(text.take(), solutions);
        solutions = 0;
        return batch;
    }
}
