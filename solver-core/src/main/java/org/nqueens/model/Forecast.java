package org.nqueens.model;

/**
 * A statistical estimate of a board's total, from random searches. It is no count. The total lies between the two ends
 * about 95 times in 100.
 *
 * @param solutions the likeliest total
 * @param low the lower end
 * @param high the upper end, which is infinite if too few searches met a solution to give one
 */
public record Forecast(double solutions, double low, double high) {}
