package org.nqueens.model;

import java.math.BigInteger;
import java.util.Map;

/** A total, split in a way that another program can reproduce. It is immutable. */
public interface Subtotals {
    /** Returns the board's size. */
    int n();

    /** Returns each subtotal by its name, in order. */
    Map<String, BigInteger> counts();

    /** Returns the number of solutions that the subtotals add up to. */
    BigInteger total();

    /** Returns whether a published total confirms that sum, as {@link CountResult#matchesPublished} does. */
    boolean matchesPublished();
}
