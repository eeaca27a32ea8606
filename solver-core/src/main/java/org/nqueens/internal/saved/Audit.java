package org.nqueens.internal.saved;

import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Random;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.stream.Collectors;
import org.nqueens.internal.engine.PlanType;
import org.nqueens.internal.engine.Workload;
import org.nqueens.internal.ledger.Ledger;
import org.nqueens.internal.plan.Plan;
import org.nqueens.internal.published.Published;
import org.nqueens.internal.request.LedgerRequest;
import org.nqueens.internal.run.Assignment;
import org.nqueens.internal.run.LocalRunner;
import org.nqueens.internal.text.Plural;
import org.nqueens.model.AuditResult;
import org.nqueens.model.BadInputException;
import org.nqueens.model.CountMismatchException;
import org.nqueens.model.CountMismatchException.BadUnit;
import org.nqueens.model.KernelKind;

/** Counts a random sample of a ledger's units again, with the plan's plain kernels. */
public final class Audit {
    private static final int MOST_NAMED_UNITS = 3;

    private record Result(int n, String plan, int unitsDone, int unitsChecked) implements AuditResult {}

    private Audit() {}

    public static AuditResult run(LedgerRequest request, OptionalInt sample, long seed) {
        request.warnOfUnused(request.unique, "unique", "audit");
        request.warnOfUnused(request.shards.isPresent(), "shards", "audit");
        SavedCount saved = SavedCount.read(request);
        Ledger ledger = saved.ledger();
        Plan plan = saved.plan();
        BitSet done = ledger.done();
        if (done.isEmpty() && !ledger.isComplete()) {
            throw new BadInputException("there is no finished unit to audit yet");
        }
        BitSet picked = pick(done, sample.orElse(plan.auditSample()), seed);
        recount(request, saved, picked, seed);
        if (ledger.isComplete()) {
            Published.TOTAL.check(plan.board(), ledger.sum());
        }
        long spotChecked = picked.stream().filter(plan::isSpotChecked).count();
        if (spotChecked > 0) {
            request.onWarning.accept("in " + spotChecked + " of " + Plural.of(picked.cardinality(), "unit")
                    + " plain code checked the fast code on a sample of keys, as all would take too long");
        }
        return new Result(plan.n(), plan.name(), done.cardinality(), picked.cardinality());
    }

    private static void recount(LedgerRequest request, SavedCount saved, BitSet units, long seed) {
        Plan plan = saved.plan();
        Map<Integer, BadUnit> wrong = new ConcurrentSkipListMap<>();
        Assignment.Listener compare = (unit, value, nanos) -> {
            if (!value.equals(saved.ledger().value(unit))) {
                wrong.put(unit, saved.ledger().asBad(unit, value));
            }
        };
        // Only a spot check has a use for vectors.
        KernelKind kernel = units.stream().anyMatch(plan::isSpotChecked) ? KernelKind.AUTO : KernelKind.SCALAR;
        Workload workload = new Workload(plan.board(), PlanType.named(plan.name()), kernel);
        LocalRunner runner = request.jvm.runnerFor(workload, request.onWarning, request.watch());
        runner.withKernels(plan.plainKernels(runner.resources(), seed))
                .run(plan, new Assignment(units, compare), request.watch());
        if (!wrong.isEmpty()) {
            String first = wrong.values().stream()
                    .limit(MOST_NAMED_UNITS)
                    .map(bad -> "unit " + bad.number() + " is " + bad.other() + ", but " + bad.file() + " has "
                            + bad.saved())
                    .collect(Collectors.joining("; "));
            throw new CountMismatchException(
                    "the audit with seed " + seed + " failed: the recount differs in " + wrong.size() + " of "
                            + units.cardinality() + ": " + first,
                    List.copyOf(wrong.values()));
        }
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
