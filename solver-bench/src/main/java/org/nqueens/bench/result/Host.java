package org.nqueens.bench.result;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.nqueens.internal.text.Plural;

/**
 * The machine and the JVM, with nothing that names either the host or its user.
 *
 * @param cores the machine's logical processors
 * @param processors those that the JVM may use
 * @param containerCpus the container's limit, if it has one
 * @param details none in the results of early versions
 */
public record Host(
        String cpu,
        int cores,
        int processors,
        @Nullable Double containerCpus,
        String system,
        String jvm,
        List<String> jvmFlags,
        @Nullable Details details) {
    /** What changes speed, and changes between runs. Each is null where the system does not tell, or sets no limit. */
    public record Details(
            @Nullable String osRelease,
            @Nullable Long memoryBytes,
            @Nullable List<String> caches,
            @Nullable Boolean smt,
            @Nullable String governor,
            @Nullable Long containerMemoryBytes) {
        public Details {
            caches = caches == null ? null : List.copyOf(caches);
        }
    }

    public Host {
        requireNonNull(cpu, "its host has no cpu");
        requireNonNull(system, "its host has no system");
        requireNonNull(jvm, "its host has no jvm");
        jvmFlags = List.copyOf(requireNonNull(jvmFlags, "its host has no jvmFlags"));
    }

    public String machine() {
        return cpu + ", " + (processors == cores ? "" : processors + " of ") + Plural.of(cores, "core")
                + (containerCpus == null ? "" : " (container limit " + containerCpus + ")") + ", " + system;
    }

    /** By name. What is unknown is left out. */
    Map<String, List<String>> conditions() {
        Map<String, List<String>> all = new LinkedHashMap<>();
        all.put("machine", List.of(machine().split(", ", -1)));
        if (details != null) {
            Optional.ofNullable(details.osRelease)
                    .ifPresent(release -> all.put("OS release", List.of(release.split(", ", -1))));
            Optional.ofNullable(details.memoryBytes).ifPresent(bytes -> all.put("memory", gigabytes(bytes)));
            Optional.ofNullable(details.caches).ifPresent(caches -> all.put("caches", caches));
            Optional.ofNullable(details.smt).ifPresent(isOn -> all.put("SMT", List.of(isOn ? "on" : "off")));
            Optional.ofNullable(details.governor)
                    .ifPresent(governor -> all.put("frequency governor", List.of(governor)));
            all.put(
                    "container memory",
                    details.containerMemoryBytes == null
                            ? List.of("no limit")
                            : gigabytes(details.containerMemoryBytes));
        }
        all.put("JVM", List.of(jvm));
        all.put("JVM flags", jvmFlags);
        return all;
    }

    /** Two digits, as the system keeps a little more or less after each boot. */
    private static List<String> gigabytes(long bytes) {
        return List.of(new BigDecimal(bytes / 0x1p30, new MathContext(2)).toPlainString() + " GB");
    }
}
