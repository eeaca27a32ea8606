package org.nqueens.bench.report;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.nqueens.bench.result.Result;

/** Tables for a pull request, in which whatever a file says stays text. */
public final class Markdown {
    private Markdown() {}

    public static String report(List<Named> results) {
        StringBuilder text = new StringBuilder(warnings(Warnings.incomparable(results)));
        for (Named named : Named.stressTests(results)) {
            text.append("**Stress test** " + escaped(named.name() + ": " + Endings.describe(named.result())) + "\n\n");
        }
        List<Ranking> rankings = Ranking.of(results);
        for (Ranking ranking : rankings) {
            List<List<String>> rows =
                    new ArrayList<>(List.of(List.of("", "score", "range", "ratio to the first", "on")));
            ranking.places()
                    .forEach(place -> rows.add(List.of(
                            place.named().name(),
                            Figures.points(place.points()),
                            Figures.range(place.score()),
                            ranking.ratio(place),
                            place.basis())));
            text.append("## " + ranking.title() + "\n\n" + table(rows) + "\n");
        }
        text.append(rankings.isEmpty() ? "" : Ranking.LEGEND + "\n\n").append(warnings(Warnings.lesser(results)));
        for (Named named : results) {
            Result result = named.result();
            String conditions = String.join(
                    "; ",
                    result.workload(),
                    result.code() + " code",
                    result.host().machine(),
                    result.host().jvm());
            text.append("### " + escaped(named.name()) + "\n\n" + escaped(conditions) + "\n\n"
                    + (result.series().isEmpty() ? "" : table(Figures.table(result)) + "\n"));
        }
        return text + Figures.LEGEND + "\n";
    }

    public static String warnings(List<String> warnings) {
        return warnings.stream()
                .map(warning -> "> **Warning:** " + escaped(warning) + "\n\n")
                .collect(Collectors.joining());
    }

    /** The first row is the headings. */
    public static String table(List<List<String>> rows) {
        return row(rows.get(0)) + "| :--- |" + " ---: |".repeat(rows.get(0).size() - 1) + "\n"
                + rows.stream().skip(1).map(Markdown::row).collect(Collectors.joining());
    }

    private static String row(List<String> cells) {
        return cells.stream().map(Markdown::escaped).collect(Collectors.joining(" | ", "| ", " |\n"));
    }

    /** A zero-width space keeps GitHub from making a mention, a reference or a link. */
    private static String escaped(String text) {
        return Figures.plain(text)
                .replaceAll("[\\\\`*_\\[\\]|~$#!]", "\\\\$0")
                .replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replaceAll("@|#(?=\\d)|:(?=\\S)|www(?=\\.)", "$0&#8203;");
    }
}
