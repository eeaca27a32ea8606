package org.nqueens.bench.report;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.nqueens.bench.result.Ending;
import org.nqueens.bench.result.Result;
import org.nqueens.bench.result.Scores;
import org.nqueens.bench.result.Series;

/** Reasons not to take figures at face value. */
public final class Warnings {
    private static final int LEAST_SURE_SAMPLES = 6;

    /** Where each count starts its own threads, that takes about a twentieth of this each. */
    private static final double LEAST_SECONDS_PER_THREAD = 1e-3;

    private static final int MANY_THREADS = 16;

    private Warnings() {}

    public static List<String> of(List<Named> results) {
        return Stream.concat(incomparable(results).stream(), lesser(results).stream())
                .toList();
    }

    /** Different machines are what a report is for, but these make its figures mean different things. */
    static List<String> incomparable(List<Named> results) {
        return Stream.concat(
                        groups(results, result -> result.plan() + ", N = " + result.n())
                                .map(groups -> "the workloads differ, so the times do not compare: " + groups)
                                .stream(),
                        groups(results, result -> "version " + result.codeVersion())
                                .map(groups -> "the " + Result.CODE
                                        + " changed between these results, so they do not compare machines: " + groups)
                                .stream())
                .toList();
    }

    /** Who has which value, unless all have the same. */
    private static Optional<String> groups(List<Named> results, Function<Result, String> value) {
        Map<String, String> names = results.stream()
                .collect(Collectors.groupingBy(
                        named -> value.apply(named.result()),
                        LinkedHashMap::new,
                        Collectors.mapping(Named::name, Collectors.joining(", "))));
        return Optional.of(names.entrySet().stream()
                        .map(group -> group.getValue() + " (" + group.getKey() + ")")
                        .collect(Collectors.joining("; ")))
                .filter(text -> names.size() > 1);
    }

    /** Each result's doubts, and what changed between runs on one kind of machine. */
    static List<String> lesser(List<Named> results) {
        List<String> warnings = new ArrayList<>();
        Map<String, Named> firstOfMachine = new HashMap<>();
        for (Named named : results) {
            doubt(named.result()).ifPresent(doubt -> warnings.add(named.name() + ": " + doubt));
            Named first = firstOfMachine.computeIfAbsent(
                    named.result().host().cpu() + named.result().host().system(), machine -> named);
            Map<String, List<String>> conditions = first.result().conditions();
            conditions.remove(Result.CODE_VERSION);
            differences(conditions, named.result().conditions())
                    .forEach(difference -> warnings.add(first.name() + " and " + named.name() + ": " + difference));
        }
        return warnings;
    }

    public static Optional<String> doubt(Result result) {
        if (result.outcome() == Ending.Outcome.FAILED || result.series().isEmpty()) {
            return Optional.of("the stress test " + Endings.describe(result));
        }
        Series widest = result.series().get(result.series().size() - 1);
        boolean isScored = Scores.areGivenFor(result.plan(), result.n());
        boolean startsThreadsOnce = isScored && result.codeVersion() > 1;
        if (!startsThreadsOnce
                && widest.threads() >= MANY_THREADS
                && widest.median().value() < widest.threads() * LEAST_SECONDS_PER_THREAD) {
            return Optional.of("starting " + widest.threads() + " threads is much of so short a count; "
                    + (isScored ? "run bench again, which now avoids that" : "use a larger --size"));
        }
        if (result.stress() && widest.rateFell()) {
            return Optional.of(String.format(
                    Locale.ROOT,
                    "the rate fell by %.0f%% under stress",
                    -100 * widest.rateChange().orElseThrow()));
        }
        if (result.stopped()) {
            return Optional.of("the run was stopped early");
        }
        double reach = result.series().stream()
                .filter(Series::isNoisy)
                .mapToDouble(each -> each.median().reach())
                .max()
                .orElse(0);
        if (reach > 0) {
            return Optional.of(String.format(
                    Locale.ROOT, "the machine was too noisy to trust: a median may be off by %.0f%%", 100 * reach));
        }
        return result.series().stream().anyMatch(each -> each.samples().size() < LEAST_SURE_SAMPLES)
                ? Optional.of("with fewer than " + LEAST_SURE_SAMPLES + " runs, an interval is less than 95% sure")
                : Optional.empty();
    }

    /** Shows only the items that differ. What one side does not know is no difference. */
    public static List<String> differences(Map<String, List<String>> one, Map<String, List<String>> other) {
        List<String> warnings = new ArrayList<>();
        one.forEach((what, items) -> {
            List<String> otherItems = other.getOrDefault(what, items);
            if (!Set.copyOf(items).equals(Set.copyOf(otherItems))) {
                warnings.add("not the same " + what + ": " + onlyIn(items, otherItems) + " and "
                        + onlyIn(otherItems, items));
            }
        });
        return warnings;
    }

    private static String onlyIn(List<String> items, List<String> others) {
        Set<String> own = new LinkedHashSet<>(items);
        own.removeAll(Set.copyOf(others));
        return own.isEmpty() ? "nothing" : "'" + String.join(", ", own) + "'";
    }
}
