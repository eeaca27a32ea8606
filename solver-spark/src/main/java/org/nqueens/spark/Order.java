package org.nqueens.spark;

import java.io.Serializable;
import org.nqueens.model.KernelKind;

/** Which count the executors work on. Each makes the plan from its name and N, on which alone it depends. */
record Order(int n, String plan, KernelKind kernel) implements Serializable {}
