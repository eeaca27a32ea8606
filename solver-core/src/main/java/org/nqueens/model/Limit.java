package org.nqueens.model;

/**
 * The whole numbers that an argument may be.
 *
 * @param least the smallest
 * @param most the largest
 */
public record Limit(long least, long most) {
    /** N, for a count or a search. */
    public static final Limit SIZE = new Limit(1, 32);

    /** N, for a solution that is built without a search. */
    public static final Limit BUILT_SIZE = new Limit(1, 10_000_000);

    /** The number of threads. */
    public static final Limit THREADS = new Limit(1, 4096);

    /** The cores for which a count is estimated. */
    public static final Limit CORES = new Limit(1, 1_000_000);

    /** The solutions in a random sample. */
    public static final Limit SAMPLES = new Limit(1, 10_000_000);

    /** The number of shards. */
    public static final Limit SHARDS = new Limit(1, 1_000_000);

    /** Returns whether the value is within this limit. */
    public boolean allows(long value) {
        return value >= least && value <= most;
    }

    /** Throws a {@link BadInputException} that gives the argument's name, unless this limit allows its value. */
    public void require(String name, long value) {
        if (!allows(value)) {
            throw new BadInputException(name + " must be from " + least + " to " + most + ", not " + value);
        }
    }
}
