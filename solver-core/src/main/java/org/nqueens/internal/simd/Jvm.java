package org.nqueens.internal.simd;

import com.sun.management.HotSpotDiagnosticMXBean;
import java.lang.management.ManagementFactory;
import java.util.function.UnaryOperator;
import org.nqueens.internal.plan.Resources;

/**
 * What a JVM can do with vector code.
 *
 * @param mode the {@code java.vm.info} property
 * @param flags the value of each HotSpot flag, or the empty string for one that this JVM does not show
 */
record Jvm(String architecture, int version, String mode, UnaryOperator<String> flags) {
    static Jvm current() {
        return new Jvm(
                System.getProperty("os.arch", ""),
                Runtime.version().feature(),
                System.getProperty("java.vm.info", ""),
                Jvm::hotSpotFlag);
    }

    private static String hotSpotFlag(String name) {
        try {
            HotSpotDiagnosticMXBean hotSpot = ManagementFactory.getPlatformMXBean(HotSpotDiagnosticMXBean.class);
            return hotSpot == null ? "" : hotSpot.getVMOption(name).getValue();
        } catch (IllegalArgumentException | SecurityException | LinkageError e) {
            return "";
        }
    }

    boolean isArm() {
        return architecture.equals("aarch64");
    }

    /** Without C2 and its intrinsics, vector code is dozens of times slower than scalar. */
    boolean compilesVectors() {
        boolean hasC2 = !flags.apply("MaxNodeLimit").isEmpty() && !is("UseJVMCICompiler", "true");
        boolean reachesC2 = is("UseCompiler", "true")
                && (is("TieredCompilation", "false") || is("TieredStopAtLevel", "4"))
                && !is("CompilationMode", "quick-only")
                && !mode.contains("emulated-client");
        return hasC2 && reachesC2 && !is("EnableVectorSupport", "false") && !is("Inline", "false");
    }

    /** The widest vectors for which C2 has every operation that the kernels use, or {@link Resources#SCALAR}. */
    int nativeBits() {
        // Before JDK 21, SVE takes the place of NEON and lacks many operations.
        boolean hasOperations = isArm() ? version >= 21 || !atLeast("UseSVE", 1) : atLeast("UseAVX", 2);
        int widest = isArm() ? Simd.NARROW : atLeast("UseAVX", 3) ? Simd.WIDEST : Simd.WIDE;
        while (widest >= Simd.NARROW && !atLeast("MaxVectorSize", widest / Byte.SIZE)) {
            widest /= 2;
        }
        return hasOperations && widest >= Simd.NARROW ? widest : Resources.SCALAR;
    }

    private boolean is(String flag, String value) {
        return flags.apply(flag).equals(value);
    }

    private boolean atLeast(String flag, int least) {
        String value = flags.apply(flag);
        return !value.isEmpty() && Long.parseLong(value) >= least;
    }
}
