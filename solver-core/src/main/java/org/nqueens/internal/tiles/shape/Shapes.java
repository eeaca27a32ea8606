package org.nqueens.internal.tiles.shape;

/**
 * One colour's rows, or its columns, up to sliding and mirroring. Those change no count, so a join of the shapes
 * alone serves every word, at as little as a quarter of the work for both directions together.
 *
 * <p>Here a word is a set x of the tree's lines and a set y of the probes' lines, whose bit i lies just before bit i of
 * x. Its shape is the word, mirrored if y is left-handed, and then slid to the edge. A join needs products of lists,
 * and the shapes make two: half 1, where x starts at the edge, and half 0, where only y does. Shapes are numbered half
 * by half, and then x by x. Immutable.
 */
public final class Shapes {
    public static final int HALVES = 2;

    /** How far a word may slide. */
    public enum Slide {
        /** For lists without translates, whose shapes would only be more than their words. All are in half 0. */
        NONE,

        /** Until x or y has bit 0. */
        TO_EITHER,

        /** Until x has bit 0 or y has bit 1. That makes tighter products where no y has bit 0 to begin with. */
        KEEPING_Y_INSIDE
    }

    /**
     * Every x with every y.
     *
     * @param xIsEven whether they are numbered x by x, rather than y by y
     */
    @SuppressWarnings("ArrayRecordComponent") // They are never compared.
    public record Words(int[] xs, int[] ys, boolean xIsEven) {}

    private final int side;
    private final Slide slide;
    private final int[][] xs = new int[HALVES][];
    private final int[][] ys = new int[HALVES][];
    private final Words words;

    /**
     * Finds the shapes of all the words.
     *
     * @param side the number of bits in x; y has one more
     * @param wanted those of the words that {@link #ofWords} numbers
     */
    public Shapes(int side, Words all, Words wanted, Slide slide) {
        this.side = side;
        this.slide = slide;
        this.words = wanted;
        Ranks[] xRanks = {new Ranks(side), new Ranks(side)};
        Ranks[] yRanks = {new Ranks(side + 1), new Ranks(side + 1)};
        for (int x : all.xs) {
            for (int y : all.ys) {
                long shape = shape(x, y);
                xRanks[half(shape)].add(x(shape));
                yRanks[half(shape)].add(y(shape));
            }
        }
        for (int half = 0; half < HALVES; half++) {
            xs[half] = xRanks[half].sets();
            ys[half] = yRanks[half].sets();
        }
    }

    /** The number of each word's shape. Neither that nor the ranks are kept, as many pieces wait with their shapes. */
    public int[] ofWords() {
        Ranks[] xRanks = {Ranks.of(side, xs[0]), Ranks.of(side, xs[1])};
        Ranks[] yRanks = {Ranks.of(side + 1, ys[0]), Ranks.of(side + 1, ys[1])};
        int[] ofWord = new int[words.xs.length * words.ys.length];
        for (int i = 0; i < words.xs.length; i++) {
            for (int j = 0; j < words.ys.length; j++) {
                long shape = shape(words.xs[i], words.ys[j]);
                int half = half(shape);
                ofWord[words.xIsEven ? i * words.ys.length + j : j * words.xs.length + i] =
                        first(half) + xRanks[half].of(x(shape)) * ys[half].length + yRanks[half].of(y(shape));
            }
        }
        return ofWord;
    }

    /** A y that is its own mirror image goes to the side where it lies nearer the edge, which makes fewer ys. */
    private long shape(int x, int y) {
        if (slide == Slide.NONE) {
            return pack(x, y);
        }
        int mirroredY = Integer.reverse(y) >>> (Integer.SIZE - side - 1);
        long own = slid(x, y);
        long mirrored = slid(Integer.reverse(x) >>> (Integer.SIZE - side), mirroredY);
        int hand = Integer.compare(atEdge(y), atEdge(mirroredY));
        return hand < 0 ? own : hand > 0 ? mirrored : Math.min(own, mirrored);
    }

    private long slid(int x, int y) {
        int room = Integer.numberOfTrailingZeros(x | (slide == Slide.TO_EITHER ? y : y >> 1));
        return pack(x >> room, y >> room);
    }

    private static int atEdge(int set) {
        return set >> Integer.numberOfTrailingZeros(set);
    }

    private static long pack(int x, int y) {
        return (long) y << Integer.SIZE | x;
    }

    private static int x(long shape) {
        return (int) shape;
    }

    private static int y(long shape) {
        return (int) (shape >> Integer.SIZE);
    }

    private int half(long shape) {
        return slide == Slide.NONE ? 0 : x(shape) & 1;
    }

    /** In ascending order. The caller must not change them. */
    public int[] xs(int half) {
        return xs[half];
    }

    /** In ascending order. The caller must not change them. */
    public int[] ys(int half) {
        return ys[half];
    }

    /** The number of the half's first shape. */
    public int first(int half) {
        return half == 0 ? 0 : xs[0].length * ys[0].length;
    }

    public int count() {
        return first(1) + xs[1].length * ys[1].length;
    }
}
