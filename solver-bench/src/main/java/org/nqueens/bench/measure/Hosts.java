package org.nqueens.bench.measure;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.management.OperatingSystemMXBean;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.nqueens.bench.result.Host;

/** Describes the machine that this runs on. */
final class Hosts {
    /** Switches, and options whose value is a number or a list of the JDK's modules. */
    private static final Pattern HARMLESS_FLAG = Pattern.compile(
            "-XX:[+-]\\w+|(-XX:\\w+=|-Xm[snx]|-Xss|-Djdk\\.[\\w.]+=)[\\d.]+[kKmMgG]?|--add-modules=jdk\\.[\\w.]+");

    private static final String GROUPS = "sys/fs/cgroup";
    private static final int MOST_CACHES = 8;

    private Hosts() {}

    static Host current() {
        return under(Path.of("/"), ManagementFactory.getRuntimeMXBean().getInputArguments());
    }

    static Host under(Path root, List<String> arguments) {
        List<String> cpuInfo = lines(root.resolve("proc/cpuinfo"));
        int processors = Runtime.getRuntime().availableProcessors();
        int cores = (int) values(cpuInfo, "processor").count();
        return new Host(
                values(cpuInfo, "model name")
                        .findFirst()
                        .or(() -> values(cpuInfo, "CPU part").findFirst().map(part -> "Arm part " + part))
                        .orElseGet(Hosts::cpuOutsideLinux),
                cores == 0 ? processors : cores,
                processors,
                containerCpus(root).orElse(null),
                System.getProperty("os.name") + " " + System.getProperty("os.arch"),
                System.getProperty("java.vm.name") + " " + Runtime.version(),
                flags(arguments),
                details(root));
    }

    private static Host.Details details(Path root) {
        Path cpus = root.resolve("sys/devices/system/cpu");
        // What follows the numbers of a release is free text, which may name whoever built it.
        String release = System.getProperty("os.name") + " "
                + System.getProperty("os.version", "").replaceFirst("(?s)^([\\d.]*(-[\\d.]*\\d)?).*", "$1");
        String distribution = lines(root.resolve("etc/os-release")).stream()
                .filter(line -> line.startsWith("PRETTY_NAME="))
                .map(line -> line.replaceAll("^PRETTY_NAME=|\"", "") + ", ")
                .findFirst()
                .orElse("");
        List<String> caches = IntStream.range(0, MOST_CACHES)
                .mapToObj(index -> cpus.resolve("cpu0/cache/index" + index))
                .flatMap(cache -> line(cache.resolve("size"))
                        .map(size -> "L" + line(cache.resolve("level")).orElse("?") + " "
                                + line(cache.resolve("type")).orElse("").toLowerCase(Locale.ROOT) + " " + size)
                        .stream())
                .toList();
        return new Host.Details(
                distribution + release,
                values(lines(root.resolve("proc/meminfo")), "MemTotal")
                        .findFirst()
                        .map(total -> 1024 * Long.parseLong(total.replaceAll("\\D", "")))
                        .orElseGet(() -> ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class)
                                .getTotalMemorySize()),
                caches.isEmpty() ? null : caches,
                line(cpus.resolve("smt/active")).map("1"::equals).orElse(null),
                line(cpus.resolve("cpu0/cpufreq/scaling_governor")).orElse(null),
                containerMemory(root).orElse(null));
    }

    /** Values may be paths or addresses, which name the user or the host, so most keep only their option's name. */
    private static List<String> flags(List<String> arguments) {
        return arguments.stream()
                .filter(flag -> flag.startsWith("-") && (!flag.startsWith("-D") || flag.startsWith("-Djdk.")))
                .map(flag -> HARMLESS_FLAG.matcher(flag).matches()
                        ? flag
                        : flag.replaceFirst("(?s)^(-XX:\\w+|[-\\w.]+).*", "$1"))
                .distinct()
                .toList();
    }

    private static Stream<String> values(List<String> lines, String name) {
        return lines.stream()
                .map(line -> line.split(":", 2))
                .filter(parts -> parts.length == 2 && parts[0].strip().equals(name))
                .map(parts -> parts[1].strip());
    }

    private static String cpuOutsideLinux() {
        if (System.getProperty("os.name", "").startsWith("Mac")) {
            try {
                Process sysctl = new ProcessBuilder("/usr/sbin/sysctl", "-n", "machdep.cpu.brand_string").start();
                return new String(sysctl.getInputStream().readAllBytes(), UTF_8).strip();
            } catch (IOException e) {
                // The model stays unknown.
            }
        }
        return Objects.requireNonNullElse(System.getenv("PROCESSOR_IDENTIFIER"), "unknown CPU");
    }

    /** This process's control group of version 2, and those above it. */
    private static Stream<Path> groups(Path root) {
        Path top = root.resolve(GROUPS);
        Path own = lines(root.resolve("proc/self/cgroup")).stream()
                .filter(line -> line.startsWith("0::/"))
                .map(line -> top.resolve(line.substring("0::/".length())))
                .findFirst()
                .orElse(top);
        return Stream.iterate(own, group -> group != null && group.startsWith(top), Path::getParent);
    }

    /** The tightest quota, in version 2 or else version 1. */
    private static Optional<Double> containerCpus(Path root) {
        Path old = root.resolve(GROUPS).resolve("cpu");
        return groups(root)
                .flatMap(group -> quota(group.resolve("cpu.max")).stream())
                .min(Double::compare)
                .or(() -> quota(old.resolve("cpu.cfs_quota_us"), old.resolve("cpu.cfs_period_us")));
    }

    /** Version 1 writes no limit as a number of 19 digits. */
    private static Optional<Long> containerMemory(Path root) {
        return Stream.concat(
                        groups(root).map(group -> group.resolve("memory.max")),
                        Stream.of(root.resolve(GROUPS).resolve("memory/memory.limit_in_bytes")))
                .flatMap(file -> line(file).stream())
                .filter(limit -> limit.matches("\\d{1,18}"))
                .map(Long::valueOf)
                .min(Long::compare);
    }

    private static Optional<Double> quota(Path... files) {
        String text = String.join(
                " ", Stream.of(files).flatMap(file -> lines(file).stream()).toList());
        String[] parts = text.split(" ", -1);
        return text.matches("\\d+ [1-9]\\d*")
                ? Optional.of(Double.parseDouble(parts[0]) / Double.parseDouble(parts[1]))
                : Optional.empty();
    }

    private static Optional<String> line(Path file) {
        return lines(file).stream().findFirst();
    }

    private static List<String> lines(Path file) {
        try {
            return Files.readAllLines(file);
        } catch (IOException e) {
            return List.of();
        }
    }
}
