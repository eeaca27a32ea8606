package org.nqueens.bench.gate;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.nqueens.bench.gate.ProbeProcess.Answer;
import org.nqueens.bench.report.Warnings;
import org.nqueens.bench.result.Result;
import org.nqueens.bench.stats.Interval;
import org.nqueens.internal.published.Published;
import org.nqueens.internal.time.Times;
import org.nqueens.model.CountMismatchException;

/**
 * Times two builds in rounds. Each round starts a fresh JVM for each, since no two JVMs compile alike. They then count
 * in turn, a fraction of a second at a time, so that the machine's drift hits both alike.
 */
public final class Alternation {
    /** In less, not even a gross slowdown would show. */
    public static final Duration LEAST_BUDGET = Duration.ofSeconds(10);

    private static final double MOST_WARM_UP_SECONDS = 8;
    private static final int CALM_COUNTS = 2;

    /** A new side that takes so many times as long, and so many seconds, is not waited for. */
    private static final double HOPELESS = 10;

    /** No stall of the machine is as long, so such a wait tells even if the budget cut it short. */
    private static final double TELLING_SECONDS = 4;

    private static final int LEAST_GROSS_PAIRS = 3;

    private final Side old;
    private final Side next;
    private final Path scratch;
    private final Map<TimedCount, Trial> trials = new EnumMap<>(TimedCount.class);
    private final Set<String> warnings = new LinkedHashSet<>();
    private long deadline;
    private double warmUpSeconds;

    /** {@code scratch} is a folder that this may write to. */
    public Alternation(Side old, Side next, double threshold, Path scratch) {
        this.old = old;
        this.next = next;
        this.scratch = scratch;
        Stream.of(TimedCount.values()).forEach(workload -> trials.put(workload, new Trial(workload.title, threshold)));
    }

    /** Ends with the budget, even in the middle of a count. */
    public Comparison run(Duration budget, Consumer<String> notes) throws IOException {
        ProbeProcess.install(scratch);
        deadline = System.nanoTime() + budget.toNanos();
        warmUpSeconds = Math.min(MOST_WARM_UP_SECONDS, Times.toSeconds(budget) / 4);
        try {
            for (int number = 1; !trials.values().stream().allMatch(Trial::isDecided); number++) {
                String round = "round " + number + ": ";
                round(note -> notes.accept(round + note));
            }
        } catch (TimeoutException e) {
            trials.forEach((workload, trial) -> {
                if (trial.isSuspect()) {
                    warnings.add(
                            workload.title + " looked slower, but the time ended before fresh rounds confirmed it");
                }
            });
        }
        return new Comparison("median", trials.values().stream().map(Trial::row).toList(), List.copyOf(warnings));
    }

    private void round(Consumer<String> notes) throws IOException, TimeoutException {
        try (ProbeProcess before = new ProbeProcess(old, scratch);
                ProbeProcess after = new ProbeProcess(next, scratch)) {
            for (Map.Entry<TimedCount, Trial> entry : trials.entrySet()) {
                if (!entry.getValue().isDecided()) {
                    new Turns(entry.getKey(), entry.getValue(), before, after).run(notes);
                }
            }
        }
    }

    private double secondsLeft() {
        return (deadline - System.nanoTime()) / 1e9;
    }

    private static Answer await(Future<Answer> answer, double seconds) throws IOException, TimeoutException {
        try {
            return answer.get((long) (seconds * 1e9), TimeUnit.NANOSECONDS);
        } catch (ExecutionException e) {
            throw e.getCause() instanceof IOException cause ? cause : new IOException(e.getCause());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException("the check was interrupted");
        }
    }

    /** One workload in one round. */
    private final class Turns {
        private final TimedCount workload;
        private final Trial trial;
        private final ProbeProcess before;
        private final ProbeProcess after;
        private final List<Trial.Round> pairs = new ArrayList<>();

        /** The old side's last wait, which includes the start of its JVM if it was the first. */
        private double oldSeconds;

        Turns(TimedCount workload, Trial trial, ProbeProcess before, ProbeProcess after) {
            this.workload = workload;
            this.trial = trial;
            this.before = before;
            this.after = after;
        }

        void run(Consumer<String> notes) throws IOException, TimeoutException {
            if (!warmUp()) {
                warnings.add(workload.title + " is other work on each side, or none, as a plan has changed");
                trial.giveUp();
                return;
            }
            while (pairs.size() < workload.pairs) {
                Answer first = pairs.size() % 2 == 0 ? null : awaitNew(after.ask(workload), System.nanoTime());
                Answer older = awaitOld(before.ask(workload), System.nanoTime());
                Answer newer = first != null ? first : awaitNew(after.ask(workload), System.nanoTime());
                requireAgreement(older, newer);
                pairs.add(new Trial.Round(older.seconds(), newer.seconds(), newer.seconds() / older.seconds()));
            }
            notes.accept(String.format(
                    Locale.ROOT, "%s %.3f", workload.title, medians().ratio()));
            if (areAllGross()) {
                trial.convict(medians());
            } else {
                trial.add(medians());
            }
        }

        /** Both count at once until their compilers rest. Returns whether they count the same thing. */
        private boolean warmUp() throws IOException, TimeoutException {
            long start = System.nanoTime();
            int calm = 0;
            do {
                long asked = System.nanoTime();
                Future<Answer> awaited = after.ask(workload);
                Answer older = awaitOld(before.ask(workload), asked);
                Answer newer = awaitNew(awaited, asked);
                if (!older.work().equals(newer.work()) || older.sum().signum() == 0) {
                    return false;
                }
                warnings.addAll(Warnings.differences(
                        Map.of(Result.CODE, List.of(older.kernel())), Map.of(Result.CODE, List.of(newer.kernel()))));
                // A long count is its own warm-up.
                calm = older.isCalm() && newer.isCalm() ? calm + (older.seconds() > 1 ? CALM_COUNTS : 1) : 0;
            } while (calm < CALM_COUNTS && System.nanoTime() - start < warmUpSeconds * 1e9);
            return true;
        }

        private Answer awaitOld(Future<Answer> awaited, long asked) throws IOException, TimeoutException {
            try {
                Answer answer = await(awaited, secondsLeft());
                oldSeconds = (System.nanoTime() - asked) / 1e9;
                return answer;
            } catch (TimeoutException e) {
                judgeUnfinished(0);
                throw e;
            }
        }

        private Answer awaitNew(Future<Answer> awaited, long asked) throws IOException, TimeoutException {
            try {
                return await(awaited, Math.min(secondsLeft(), HOPELESS * Math.max(1, oldSeconds)));
            } catch (TimeoutException e) {
                judgeUnfinished((System.nanoTime() - asked) / 1e9);
                throw e;
            }
        }

        private void judgeUnfinished(double waited) {
            if (pairs.size() >= LEAST_GROSS_PAIRS && areAllGross()) {
                trial.convict(medians());
            } else if (waited > TELLING_SECONDS && trial.isGross(waited / oldSeconds)) {
                warnings.add("the new side was stopped before it had counted " + workload.title
                        + ", so its time and the ratio are only lower bounds");
                trial.convict(new Trial.Round(oldSeconds, waited, waited / oldSeconds));
            }
        }

        private void requireAgreement(Answer older, Answer newer) {
            if (workload != TimedCount.PIECE) {
                Published.TOTAL.check(workload.n, newer.sum());
            }
            if (!older.sum().equals(newer.sum())) {
                throw new CountMismatchException("for " + workload.title + " the old side counts " + older.sum()
                        + ", and the new side " + newer.sum());
            }
        }

        private boolean areAllGross() {
            return pairs.stream().allMatch(pair -> trial.isGross(pair.ratio()));
        }

        private Trial.Round medians() {
            return new Trial.Round(
                    median(Trial.Round::oldSeconds), median(Trial.Round::newSeconds), median(Trial.Round::ratio));
        }

        private double median(ToDoubleFunction<Trial.Round> figure) {
            return Interval.median(pairs.stream().mapToDouble(figure).toArray());
        }
    }
}
