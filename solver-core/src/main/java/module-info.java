/** Counts N-Queens solutions on all cores. Start at {@link org.nqueens.NQueens}. */
@SuppressWarnings("requires-automatic") // HdrHistogram has no module descriptor.
module org.nqueens {
    requires HdrHistogram;
    requires jdk.management;
    requires org.jctools.core;
    requires static org.jspecify;

    exports org.nqueens;
    exports org.nqueens.model;
}
