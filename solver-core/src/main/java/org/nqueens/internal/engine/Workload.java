package org.nqueens.internal.engine;

import java.io.Serializable;
import org.nqueens.model.Board;
import org.nqueens.model.KernelKind;

/** What kernels are wanted for. It is all that another JVM needs to make the same plan. */
public record Workload(Board board, PlanType plan, KernelKind kernel) implements Serializable {
    public int n() {
        return board.size();
    }
}
