package org.nqueens.model;

import java.io.Serializable;
import java.math.BigInteger;
import java.util.List;

/**
 * A unit that was counted again.
 *
 * @param parts what it covers, as weighted sets of solutions in the words of the manual
 */
public record RecountedUnit(int number, BigInteger value, List<String> parts) implements Serializable {}
