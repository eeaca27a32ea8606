package org.nqueens.cli.format;

/** The ways to write a solution. In each text format, all solutions of one size are equally long. */
public enum Format {
    COLUMNS,
    BOARD,
    MATRIX,
    JSON,
    SVG;

    /** The largest board that is written square by square. */
    public static final int MAX_DRAWN_N = 1000;

    static final String JSON_START = "{\"schema\":1,\"n\":";

    public boolean isDrawing() {
        return this != COLUMNS && this != JSON;
    }

    /** What stands between two solutions. */
    public String gap() {
        return isDrawing() ? "\n" : "";
    }

    public static String noSolutionAsJson(int n) {
        return JSON_START + n + ",\"columns\":null}";
    }
}
