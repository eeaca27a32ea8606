package org.nqueens.bench.gate;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.apache.commons.statistics.descriptive.GeometricMean;
import org.nqueens.bench.report.Warnings;
import org.nqueens.bench.result.Result;
import org.nqueens.bench.result.ResultJson;
import org.nqueens.bench.result.Series;
import org.nqueens.internal.text.Plural;
import org.nqueens.model.BadInputException;

/** Reads a result of ours, or what JMH writes with {@code -rf json} in any mode and unit, as seconds for an operation. */
public final class TimingsFile {
    private static final Map<String, Double> SECONDS =
            Map.of("ns", 1e-9, "us", 1e-6, "ms", 1e-3, "s", 1.0, "min", 60.0, "hr", 3600.0, "day", 86400.0);

    private TimingsFile() {}

    public static Timings read(String file, String text) {
        JsonElement json = ResultJson.parse(file, text);
        if (json.isJsonArray()) {
            return ofJmh(file, json.getAsJsonArray());
        }
        Result result = ResultJson.read(file, json);
        Map<String, double[]> rows = new LinkedHashMap<>();
        for (Series series : result.series()) {
            rows.put(Plural.of(series.threads(), "thread"), series.seconds());
        }
        return new Timings(
                result.workload(),
                result.conditions(),
                rows,
                Warnings.doubt(result).map(doubt -> file + ": " + doubt).stream()
                        .toList());
    }

    private static Timings ofJmh(String file, JsonArray benchmarks) {
        Map<String, double[]> rows = new LinkedHashMap<>();
        Map<String, List<String>> conditions = new LinkedHashMap<>();
        Set<String> doubts = new LinkedHashSet<>();
        try {
            for (JsonElement element : benchmarks) {
                JsonObject benchmark = element.getAsJsonObject();
                double[] samples = samples(field(benchmark, "primaryMetric").getAsJsonObject());
                if (rows.put(name(benchmark), samples) != null) {
                    throw new IllegalArgumentException("it has " + name(benchmark) + " twice");
                }
                if (samples.length == 0) {
                    doubts.add(file + ": " + name(benchmark)
                            + " has no scores, or one that is not positive, so it counts as missing");
                }
                if (text(benchmark, "forks").matches("[01]")) {
                    doubts.add(file + ": one fork says nothing of how JVMs differ; give JMH -f 3 or more");
                }
                conditions.put("JVM", List.of(text(benchmark, "vmName") + " " + text(benchmark, "vmVersion")));
                if (benchmark.get("jvmArgs") instanceof JsonArray flags) {
                    conditions.put(
                            "JVM flags",
                            flags.asList().stream()
                                    .map(JsonElement::getAsString)
                                    .toList());
                }
            }
        } catch (IllegalStateException
                | UnsupportedOperationException
                | IndexOutOfBoundsException
                | NumberFormatException e) {
            throw new BadInputException(file + " is not a result of JMH: a field has the wrong type", e);
        } catch (IllegalArgumentException e) {
            throw new BadInputException(file + " is not a whole result of JMH: " + e.getMessage(), e);
        }
        return new Timings("JMH benchmarks", conditions, rows, List.copyOf(doubts));
    }

    private static String name(JsonObject benchmark) {
        Map<String, String> parameters = new TreeMap<>();
        if (benchmark.has("params")) {
            benchmark
                    .getAsJsonObject()
                    .get("params")
                    .getAsJsonObject()
                    .asMap()
                    .forEach((name, value) -> parameters.put(name, value.getAsString()));
        }
        String threads = text(benchmark, "threads");
        // A score is that of a whole batch.
        String batch = text(benchmark, "measurementBatchSize");
        return field(benchmark, "benchmark").getAsString() + (parameters.isEmpty() ? "" : " " + parameters) + " "
                + text(benchmark, "mode") + (threads.matches("1?") ? "" : ", " + threads + " threads")
                + (batch.matches("1?") ? "" : ", batches of " + batch);
    }

    /** Iterations in one JVM share its luck with the compiler, so where there are several forks each is one sample. */
    private static double[] samples(JsonObject metric) {
        String unit = field(metric, "scoreUnit").getAsString();
        boolean isRate = unit.startsWith("ops/");
        Double scale = SECONDS.get(isRate ? unit.substring("ops/".length()) : unit.replaceFirst("/op$", ""));
        if (scale == null) {
            throw new IllegalArgumentException("'" + unit + "' is neither a time nor a rate");
        }
        List<double[]> forks = field(metric, metric.has("rawDataHistogram") ? "rawDataHistogram" : "rawData")
                .getAsJsonArray()
                .asList()
                .stream()
                .map(fork -> fork.getAsJsonArray().asList().stream()
                        .mapToDouble(iteration -> isRate ? scale / score(iteration) : scale * score(iteration))
                        .toArray())
                .toList();
        double[] samples = forks.size() == 1
                ? forks.get(0)
                : forks.stream()
                        .mapToDouble(fork -> GeometricMean.of(fork).getAsDouble())
                        .toArray();
        return Arrays.stream(samples).allMatch(sample -> sample > 0 && Double.isFinite(sample))
                ? samples
                : new double[0];
    }

    /** In sampling mode an iteration is a list of times, each with how often it occurred. */
    private static double score(JsonElement iteration) {
        if (!iteration.isJsonArray()) {
            return iteration.getAsDouble();
        }
        double sum = 0;
        double count = 0;
        for (JsonElement bin : iteration.getAsJsonArray()) {
            double times = bin.getAsJsonArray().get(1).getAsDouble();
            sum += bin.getAsJsonArray().get(0).getAsDouble() * times;
            count += times;
        }
        return sum / count;
    }

    private static JsonElement field(JsonObject object, String name) {
        JsonElement value = object.get(name);
        if (value == null) {
            throw new IllegalArgumentException("\"" + name + "\" is missing");
        }
        return value;
    }

    private static String text(JsonObject object, String name) {
        JsonElement value = object.get(name);
        return value == null ? "" : value.isJsonPrimitive() ? value.getAsString() : value.toString();
    }
}
