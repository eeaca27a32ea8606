package org.nqueens.cli;

import org.nqueens.cli.bench.BenchCommand;
import org.nqueens.cli.bench.CompareCommand;
import org.nqueens.cli.bench.ReportCommand;
import org.nqueens.cli.check.CheckCommand;
import org.nqueens.cli.count.CountCommand;
import org.nqueens.cli.count.EstimateCommand;
import org.nqueens.cli.ledger.AuditCommand;
import org.nqueens.cli.ledger.MergeCommand;
import org.nqueens.cli.ledger.StatusCommand;
import org.nqueens.cli.solutions.ListCommand;
import org.nqueens.cli.solutions.SampleCommand;
import org.nqueens.cli.solutions.SolveCommand;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** All commands under one root, for the help page, and for the build's shell completion and man pages. */
@Command(
        name = "nqueens",
        customSynopsis = {"nqueens COMMAND [OPTIONS]", "       nqueens N [OPTIONS]      (short for: nqueens count N)"},
        description = "Counts, lists and checks N-Queens solutions, on all cores.",
        footer = {
            "",
            "Run 'nqueens COMMAND --help' for a command's options. All take --stack-trace.",
            "Exit codes: 0 done, 1 the answer is no, 2 bad input, 3 failure, 4 incomplete."
        },
        subcommands = {
            CountCommand.class,
            EstimateCommand.class,
            StatusCommand.class,
            MergeCommand.class,
            AuditCommand.class,
            ListCommand.class,
            SolveCommand.class,
            SampleCommand.class,
            CheckCommand.class,
            BenchCommand.class,
            ReportCommand.class,
            CompareCommand.class,
            InfoCommand.class
        })
final class Overview {
    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Show this help.")
    boolean help;

    @Option(
            names = {"-V", "--version"},
            versionHelp = true,
            description = "Show the version.")
    boolean version;
}
