package org.nqueens.internal.plan;

import java.math.BigInteger;

/**
 * One of {@code count} stretches of a plan that cost about the same, numbered from 1. Units stay with their
 * neighbours, whose panels they share.
 */
public record Shard(int number, int count) {
    public Shard {
        if (number < 1 || number > count) {
            throw new IllegalArgumentException("there is no shard " + number + " of " + count);
        }
    }

    public int firstUnit(CostAxis axis) {
        return border(axis, number - 1);
    }

    /** The unit after the shard's last. */
    public int endUnit(CostAxis axis) {
        return border(axis, number);
    }

    private int border(CostAxis axis, int shardsBefore) {
        BigInteger scaled = BigInteger.valueOf(axis.total()).multiply(BigInteger.valueOf(shardsBefore));
        return axis.unitAt(scaled.divide(BigInteger.valueOf(count)).longValueExact());
    }
}
