package org.nqueens.internal.count;

import java.util.BitSet;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Random;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.stream.Collectors;
import org.nqueens.internal.engine.PlanType;
import org.nqueens.internal.ledger.Header;
import org.nqueens.internal.ledger.Ledger;
import org.nqueens.internal.plan.Plan;
import org.nqueens.internal.plan.Resources;
import org.nqueens.internal.published.Published;
import org.nqueens.internal.run.Assignment;
import org.nqueens.internal.run.Runner;
import org.nqueens.internal.text.Plural;
import org.nqueens.model.AuditResult;
import org.nqueens.model.CountMismatchException;

/** Counts a random sample of a ledger's units again, with the plan's plain kernels. */
public final class Audit {
    private static final int MOST_NAMED_UNITS = 3;

    private record Result(int n, String plan, int unitsDone, int unitsChecked) implements AuditResult {}

    private Audit() {}

    public static AuditResult run(LedgerRequest request, OptionalInt sample, long seed) {
        Ledger ledger = request.read();
        Plan plan = request.planOf(ledger);
        BitSet done = ledger.done();
        if (done.isEmpty() && !ledger.isComplete()) {
            throw new IllegalArgumentException("there is no finished unit to audit yet");
        }
        Request count = new Request(plan.n());
        count.threads = request.threads;
        Resources resources = count.resources(PlanType.of(Header.of(plan)));
        BitSet picked = pick(done, sample.orElse(plan.auditSample()), seed);
        Map<Integer, String> wrong = new ConcurrentSkipListMap<>();
        Assignment.Listener compare = (unit, value, nanos) -> {
            if (!value.equals(ledger.value(unit))) {
                wrong.put(
                        unit,
                        "unit " + unit + " is " + value + ", but " + ledger.fileOf(unit) + " has "
                                + ledger.value(unit));
            }
        };
        Runner.run(
                plan,
                new Assignment(picked, compare),
                plan.plainKernels(resources, seed),
                resources.threads(),
                request.watch());
        if (!wrong.isEmpty()) {
            throw new CountMismatchException("the recount differs in " + wrong.size() + " of " + picked.cardinality()
                    + ": " + wrong.values().stream().limit(MOST_NAMED_UNITS).collect(Collectors.joining("; ")));
        }
        if (ledger.isComplete()) {
            Published.TOTAL.check(plan.n(), ledger.sum());
        }
        long spotChecked = picked.stream().filter(plan::isSpotChecked).count();
        if (spotChecked > 0) {
            request.onWarning.accept("in " + spotChecked + " of " + Plural.of(picked.cardinality(), "unit")
                    + " plain code checked the fast code on a sample of keys, as all would take too long");
        }
        return new Result(plan.n(), plan.name(), done.cardinality(), picked.cardinality());
    }

    /** Every set of that size is as likely. {@link Random} is specified, so a seed picks alike on every JVM. */
    private static BitSet pick(BitSet units, int sample, long seed) {
        Random random = new Random(seed);
        BitSet picked = new BitSet();
        int wanted = sample;
        int left = units.cardinality();
        for (int unit = units.nextSetBit(0); unit >= 0 && wanted > 0; unit = units.nextSetBit(unit + 1)) {
            if (random.nextInt(left--) < wanted) {
                picked.set(unit);
                wanted--;
            }
        }
        return picked;
    }
}
