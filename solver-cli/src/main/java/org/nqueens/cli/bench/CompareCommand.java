package org.nqueens.cli.bench;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import org.nqueens.bench.gate.JmhFile;
import org.nqueens.bench.gate.Timings;
import org.nqueens.bench.result.ResultJson;
import org.nqueens.cli.io.Input;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "compare", description = "Compare two saved results, and exit 1 on a regression.")
public final class CompareCommand extends GateCommand {
    @Parameters(index = "0", paramLabel = "OLD", description = "A result of bench, or JMH's JSON.")
    String older = "";

    @Parameters(index = "1", paramLabel = "NEW", description = "One of the same kind.")
    String newer = "";

    @Option(
            names = "--threshold",
            paramLabel = "PERCENT",
            converter = PercentConverter.class,
            description = "The slowdown to allow (default: 5%%).")
    double threshold = 0.05;

    @Override
    protected int call() {
        return conclude(read(older).compareWith(read(newer), threshold), "take more runs, or use a quieter machine");
    }

    private Timings read(String file) {
        try (InputStream in = Input.open(file, console)) {
            BufferedReader text = Input.reader(in);
            return JmhFile.isNext(text)
                    ? JmhFile.read(file, text)
                    : Timings.of(file, ResultJson.read(file, Input.text(file, text)));
        } catch (IOException e) {
            throw Input.failure(file, e);
        }
    }
}
