package org.nqueens.cli.io;

/** The exit codes that commands return. The JVM itself gives 130 for SIGINT and 143 for SIGTERM. */
public final class Exit {
    public static final int DONE = 0;
    public static final int NO = 1;
    public static final int BAD_INPUT = 2;
    public static final int FAILURE = 3;
    public static final int INCOMPLETE = 4;

    private Exit() {}
}
