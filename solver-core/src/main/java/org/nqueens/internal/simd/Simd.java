package org.nqueens.internal.simd;

import org.nqueens.internal.plan.Resources;
import org.nqueens.model.KernelKind;

/**
 * The one place that chooses between vector and scalar kernels, and loads vector code.
 *
 * <p>Classes named {@code Vector*} use the incubating API. Nothing refers to them except by name, so everything else
 * runs on a JVM without it.
 */
public final class Simd {
    /** The width that is measured to beat scalar code. */
    public static final int WIDE = 256;

    /** The width that every vector CPU has. It runs only on request. */
    public static final int NARROW = 128;

    /** Below this size a count ends sooner than vector code is loaded and compiled. */
    public static final int SMALLEST_VECTOR_N = 16;

    public static final String MODULE = "jdk.incubator.vector";

    /** A vector width, or {@link Resources#SCALAR}, and why. */
    public record Choice(int vectorBits, String reason) {}

    private Simd() {}

    /**
     * Chooses the kernels for a board.
     *
     * @throws IllegalArgumentException if vectors are demanded of a JVM that cannot load them
     */
    public static Choice choose(KernelKind wanted, int n) {
        if (mayUseVectors(wanted, n)) {
            return choose(wanted, Jvm.current(), linkApi());
        }
        return scalar(wanted == KernelKind.SCALAR ? "asked for" : "the board is too small to repay loading vectors");
    }

    /** False if the choice is scalar on every JVM, so that nothing need be loaded. */
    public static boolean mayUseVectors(KernelKind wanted, int n) {
        return wanted == KernelKind.VECTOR || (wanted == KernelKind.AUTO && n >= SMALLEST_VECTOR_N);
    }

    static Choice choose(KernelKind wanted, Jvm jvm, boolean hasApi) {
        String missing = "the Vector API is not loaded; start Java with --add-modules " + MODULE;
        if (wanted == KernelKind.VECTOR) {
            if (!hasApi) {
                throw new IllegalArgumentException("cannot use the vector kernel: " + missing);
            }
            return new Choice(jvm.hasWideVectors() ? WIDE : NARROW, "asked for");
        }
        if (!jvm.isX64()) {
            return scalar("vector code is only known to be faster on x86-64, and this is " + jvm.architecture());
        }
        if (!jvm.compilesVectors()) {
            return scalar("this JVM does not compile vector code with HotSpot's C2");
        }
        if (!jvm.hasWideVectors()) {
            return scalar("the CPU or the JVM's flags allow no 256-bit integer vectors (AVX2)");
        }
        return hasApi ? new Choice(WIDE, "x86-64 with AVX2, compiled by C2") : scalar(missing);
    }

    private static Choice scalar(String reason) {
        return new Choice(Resources.SCALAR, reason);
    }

    /** Loads a class by name, as a module that was added after start-up is not in the boot layer. */
    private static boolean linkApi() {
        try {
            Class<?> api = Class.forName(MODULE + ".IntVector", false, Simd.class.getClassLoader());
            Simd.class.getModule().addReads(api.getModule());
            return true;
        } catch (ClassNotFoundException | LinkageError e) {
            return false;
        }
    }

    /** Creates the named class from the package of its interface, by its only constructor. */
    public static <T> T create(Class<T> contract, String simpleName, Object... arguments) {
        try {
            var constructor =
                    Class.forName(contract.getPackageName() + "." + simpleName).getDeclaredConstructors()[0];
            constructor.setAccessible(true);
            return contract.cast(constructor.newInstance(arguments));
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("cannot create " + simpleName, e);
        }
    }
}
