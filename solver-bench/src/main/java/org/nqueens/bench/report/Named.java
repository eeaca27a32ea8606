package org.nqueens.bench.report;

import java.util.List;
import org.nqueens.bench.result.Result;

/** A result, and what a report calls it: its label, or else its file's name. */
public record Named(String name, Result result) {
    static List<Named> stressTests(List<Named> results) {
        return results.stream().filter(named -> named.result.stress()).toList();
    }
}
