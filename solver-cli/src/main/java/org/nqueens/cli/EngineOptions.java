package org.nqueens.cli;

import org.jspecify.annotations.Nullable;
import org.nqueens.internal.engine.PlanType;
import org.nqueens.internal.count.Request;
import org.nqueens.internal.text.Plural;
import org.nqueens.model.Engine;
import org.nqueens.model.KernelKind;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that say how to count. They arrive as text, so that our own messages explain a bad one. */
final class EngineOptions {
    static final String PLAN_HELP = "How to cut the count into units, such as tiles/2 (default: the newest).";

    @Mixin
    KernelOptions workers = new KernelOptions();

    @Option(names = "--engine", paramLabel = "E", description = "auto (the default), backtrack or tiles.")
    String engine = "auto";

    @Option(names = "--plan", paramLabel = "NAME", description = PLAN_HELP)
    @Nullable
    String plan;

    /** Sets an option without the parser, or returns false if it is none of these. */
    boolean set(String option, String value) {
        switch (option) {
            case "--engine" -> engine = value;
            case "--plan" -> plan = value;
            default -> {
                return workers.set(option, value);
            }
        }
        return true;
    }

    /**
     * A request with these options set, on a JVM that has loaded the Vector API if it could use it. Either engine
     * may run if they verify each other, or if a ledger decides.
     */
    Request request(int n, boolean eitherEngine) {
        Request request = new Request(n);
        request.engine = Names.parse(Engine.values(), "--engine", engine);
        request.plan = plan == null ? null : PlanType.named(plan);
        PlanType type = request.planType();
        request.kernel = workers.kernelFor(eitherEngine ? PlanType.BACKTRACK_1 : type, n);
        request.threads = workers.threads.count();
        return request;
    }

    static String describe(String plan, KernelKind kernel, int threads) {
        return plan + ", " + Names.of(kernel) + " kernel, " + Plural.of(threads, "thread");
    }
}
