package org.nqueens.internal.count;

import java.time.Duration;
import org.nqueens.internal.engine.PlanType;
import org.nqueens.internal.run.Outcome;

/**
 * A finished plan.
 *
 * @param outcome has the sum of the whole ledger, and the unit times of this run alone
 * @param timeBefore that of the earlier runs in the ledger
 */
record Counted(PlanType type, Outcome outcome, int threads, Duration timeBefore, boolean resumed) {}
