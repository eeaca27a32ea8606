package org.nqueens.cli;

import org.nqueens.internal.engine.PlanType;
import org.nqueens.model.KernelKind;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that say how many workers run, and on which kernel. */
final class KernelOptions {
    @Mixin
    ThreadOption threads = new ThreadOption();

    @Option(names = "--kernel", paramLabel = "K", description = "auto (the default), vector or scalar.")
    String kernel = "auto";

    /** Sets an option without the parser, or returns false if it is none of these. */
    boolean set(String option, String value) {
        switch (option) {
            case "-t", "--threads" -> threads.text = value;
            case "--kernel" -> kernel = value;
            default -> {
                return false;
            }
        }
        return true;
    }

    KernelKind kernelFor(PlanType type, int n) {
        return prepare(kernel, type, n);
    }

    /** Reads the option's value, and loads the Vector API if the plan could use it on this board. */
    static KernelKind prepare(String kernel, PlanType type, int n) {
        KernelKind kind = Names.parse(KernelKind.values(), "--kernel", kernel);
        if (type.narrow(kind, n) != KernelKind.SCALAR) {
            IncubatorModule.load();
        }
        return kind;
    }
}
