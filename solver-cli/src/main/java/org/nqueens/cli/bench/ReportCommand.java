package org.nqueens.cli.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.nqueens.bench.report.Exports;
import org.nqueens.bench.report.Markdown;
import org.nqueens.bench.report.Named;
import org.nqueens.bench.report.Page;
import org.nqueens.bench.report.Warnings;
import org.nqueens.bench.result.Result;
import org.nqueens.bench.result.ResultJson;
import org.nqueens.bench.result.Series;
import org.nqueens.cli.io.Exit;
import org.nqueens.cli.io.Input;
import org.nqueens.cli.io.Output;
import org.nqueens.cli.options.Subcommand;
import org.nqueens.cli.options.Values;
import org.nqueens.model.BadInputException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "report", description = "Render saved benchmark results.")
public final class ReportCommand extends Subcommand {
    enum Kind {
        HTML,
        MARKDOWN,
        CSV,
        HGRM,
        GITHUB
    }

    @Parameters(paramLabel = "FILE", arity = "1..*", description = "Results that bench saved.")
    List<String> files = new ArrayList<>();

    @Option(
            names = "--format",
            paramLabel = "F",
            description = "html, markdown, csv, hgrm or github (default: by -o, or html).")
    @Nullable
    Kind format;

    @Option(
            names = {"-t", "--threads"},
            paramLabel = "T",
            converter = Values.Threads.class,
            description = "For hgrm, which series (default: the most threads).")
    @Nullable
    Integer threads;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "Write to a file.")
    String file = Output.STANDARD;

    @Override
    protected int call() {
        Kind kind = format == null ? kindOfFile() : format;
        if (json && kind != Kind.GITHUB) {
            throw new BadInputException("a saved result is JSON already; the only JSON report is --format github");
        }
        if (threads != null && kind != Kind.HGRM) {
            throw new BadInputException("--threads picks the series for --format hgrm only");
        }
        if (!file.equals(Output.STANDARD) && files.stream().anyMatch(this::isTheOutput)) {
            throw new BadInputException("-o " + file + " would replace a result that is read; name another file");
        }
        List<Named> results = read();
        String text = switch (kind) {
            case HTML -> Page.of(results);
            case MARKDOWN -> Markdown.report(results);
            case CSV -> Exports.csv(results);
            case HGRM -> Exports.hgrm(results.get(0).result(), oneSeries(results));
            case GITHUB -> Exports.github(results);
        };
        Warnings.of(results).forEach(console::warn);
        try (Output out = new Output(file, console)) {
            out.write(text.getBytes(UTF_8));
            out.commit();
        }
        return Exit.DONE;
    }

    private Kind kindOfFile() {
        return switch (Output.extensionOf(file)) {
            case "md" -> Kind.MARKDOWN;
            case "csv" -> Kind.CSV;
            case "hgrm" -> Kind.HGRM;
            case "json" -> Kind.GITHUB;
            default -> Kind.HTML;
        };
    }

    private boolean isTheOutput(String input) {
        try {
            return Files.isSameFile(Path.of(input), Path.of(file));
        } catch (IOException oneIsMissing) {
            return false;
        }
    }

    /** Names are made distinct, and leave out folders, which may name the user. */
    private List<Named> read() {
        List<Named> results = new ArrayList<>();
        Set<String> names = new HashSet<>();
        for (String path : files) {
            Result result = ResultJson.read(path, Input.text(path, console));
            String wanted = result.label().isBlank() ? path.replaceFirst(".*[/\\\\]", "") : result.label();
            String name = wanted;
            for (int copy = 2; !names.add(name); copy++) {
                name = wanted + " (" + copy + ")";
            }
            results.add(new Named(name, result));
        }
        return results;
    }

    private @Nullable Series oneSeries(List<Named> results) {
        if (results.size() > 1) {
            throw new BadInputException("an hgrm file holds one distribution; give one result at a time");
        }
        List<Series> all = results.get(0).result().series();
        if (threads == null) {
            return all.isEmpty() ? null : all.get(all.size() - 1);
        }
        int wanted = threads;
        return all.stream()
                .filter(series -> series.threads() == wanted)
                .findFirst()
                .orElseThrow(() -> new BadInputException("this result has only the thread counts "
                        + all.stream().map(Series::threads).toList()));
    }
}
