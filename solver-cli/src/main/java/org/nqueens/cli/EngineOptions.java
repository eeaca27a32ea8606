package org.nqueens.cli;

import java.util.Locale;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import org.nqueens.NQueens;
import org.nqueens.internal.count.Engines;
import org.nqueens.internal.count.Request;
import org.nqueens.model.Engine;
import org.nqueens.model.KernelKind;
import picocli.CommandLine.Option;

/** The options that say how to count. They arrive as text, so that our own messages explain a bad one. */
final class EngineOptions {
    @Option(
            names = {"-t", "--threads"},
            paramLabel = "T",
            description = "Worker threads, 1 to 4096 (default: all processors).")
    @Nullable
    String threads;

    @Option(names = "--engine", paramLabel = "E", description = "auto (the default), backtrack or tiles.")
    String engine = "auto";

    @Option(names = "--kernel", paramLabel = "K", description = "auto (the default), vector or scalar.")
    String kernel = "auto";

    /** Sets an option without the parser, or returns false if it is none of these. */
    boolean set(String option, String value) {
        switch (option) {
            case "-t", "--threads" -> threads = value;
            case "--engine" -> engine = value;
            case "--kernel" -> kernel = value;
            default -> {
                return false;
            }
        }
        return true;
    }

    /** The problem with these options set, on a JVM that has loaded the Vector API if it could use it. */
    NQueens problem(int n, boolean verify) {
        KernelKind kind = constant(KernelKind.values(), "--kernel", kernel);
        Engine chosen = constant(Engine.values(), "--engine", engine);
        NQueens problem = NQueens.size(n).engine(chosen).kernel(kind).verify(verify);
        if (threads != null) {
            problem = problem.threads(Numbers.fromOneTo(Request.MAX_THREADS, "--threads", threads));
        }
        if (Engines.narrow(kind, verify ? Engine.BACKTRACK : chosen, n) != KernelKind.SCALAR) {
            IncubatorModule.load();
        }
        return problem;
    }

    private static <E extends Enum<E>> E constant(E[] constants, String option, String text) {
        StringJoiner names = new StringJoiner(", ");
        for (E constant : constants) {
            if (name(constant).equalsIgnoreCase(text)) {
                return constant;
            }
            names.add(name(constant));
        }
        throw new IllegalArgumentException(option + " must be one of " + names + ", not '" + text + "'");
    }

    static String name(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }

    static String describe(String plan, KernelKind kernel, int threads) {
        return plan + ", " + name(kernel) + " kernel, " + threads + (threads == 1 ? " thread" : " threads");
    }
}
