package org.nqueens.cli;

import java.util.concurrent.Callable;
import org.nqueens.internal.engine.PlanType;
import org.nqueens.internal.plan.Resources;
import org.nqueens.internal.simd.Simd;
import org.nqueens.internal.text.Version;
import org.nqueens.model.KernelKind;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(description = "Show the version, the JVM, and which kernels run here and why.", sortOptions = false)
final class InfoCommand implements Callable<Integer> {
    private static final int SCHEMA = 1;

    private final Console console;

    @Mixin
    CommonOptions common = new CommonOptions();

    InfoCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() {
        IncubatorModule.load();
        Simd.Choice choice = Simd.choose(KernelKind.AUTO);
        boolean vector = choice.vectorBits() != Resources.SCALAR;
        String jvm = System.getProperty("java.vm.name") + " " + Runtime.version();
        String system = System.getProperty("os.name") + " " + System.getProperty("os.arch");
        int processors = Runtime.getRuntime().availableProcessors();
        long heap = Runtime.getRuntime().maxMemory();
        if (common.json) {
            console.result(new Json(SCHEMA)
                    .text("version", Version.current())
                    .text("jvm", jvm)
                    .text("system", system)
                    .number("processors", processors)
                    .number("heapBytes", heap)
                    .text("kernel", vector ? "vector" : "scalar")
                    .number("vectorBits", choice.vectorBits())
                    .text("reason", choice.reason())
                    .toString());
            return Exit.DONE;
        }
        int backtrackBits = PlanType.BACKTRACK_1.vectorBits(choice.vectorBits());
        String width = choice.vectorBits() + " bits (backtrack from N = " + PlanType.BACKTRACK_1.smallestVectorN()
                + (backtrackBits < choice.vectorBits() ? " at " + backtrackBits : "") + ", tiles from "
                + PlanType.TILES_2.smallestVectorN() + ")";
        console.result("version:    " + Version.current());
        console.result("jvm:        " + jvm);
        console.result("system:     " + system);
        console.result("processors: " + processors);
        console.result("heap:       " + (heap >> 20) + " MB");
        console.result("engine:     backtrack, and tiles from N = " + PlanType.SMALLEST_TILES_N);
        console.result("kernel:     " + (vector ? "vector, " + width : "scalar"));
        console.result("reason:     " + choice.reason());
        return Exit.DONE;
    }
}
