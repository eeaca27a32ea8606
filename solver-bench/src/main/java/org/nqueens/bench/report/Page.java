package org.nqueens.bench.report;

import static org.owasp.encoder.Encode.forHtml;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import org.nqueens.bench.result.Result;
import org.nqueens.bench.stats.Interval;

/** The HTML report: one file, with no script and nothing to fetch. */
public final class Page {
    private static final String HEAD = """
            <!DOCTYPE html>
            <html lang="en">
            <meta charset="utf-8">
            <meta name="viewport" content="width=device-width, initial-scale=1">
            <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
            <title>nqueens benchmark</title>
            <style>
            body { font: 15px/1.45 system-ui, sans-serif; color: #1d2430; background: #fff; max-width: 1280px;
                   margin: 0 auto; padding: 16px min(24px, 4vw) 40px; overflow-wrap: break-word }
            h1 { font-size: 24px; margin: 8px 0 } h2 { font-size: 17px; margin: 22px 0 6px }
            small, .legend, dt, figcaption { color: #5a6475 } figcaption b { color: #1d2430 }
            .warning, .ending { background: #fff6e0; border-left: 4px solid #d99100; padding: 6px 12px; margin: 6px 0 }
            .passed { background: #e6f5ee; border-color: #009e73 } .failed { background: #fde9e7; border-color: #c62828 }
            .side-by-side { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(340px, 100%), 1fr)); gap: 0 40px }
            ol { list-style: none; margin: 0; padding: 0 }
            ol li { margin-bottom: 9px } ol p { display: flex; justify-content: space-between; gap: 14px; margin: 1px 0 }
            ol p > :first-child { min-width: 0 }
            .points { text-align: right; white-space: nowrap; font-variant-numeric: tabular-nums }
            .track { position: relative; height: 14px; background: #f0f2f5 }
            .track i { position: absolute; box-sizing: border-box } .bar { height: 100%; background: #3f97cf }
            section + section .bar { background: #e8955a }
            .interval { top: 3px; height: 8px; border: solid #1d2430; border-width: 0 1px;
                   background: linear-gradient(#1d2430, #1d2430) center / 100% 2px no-repeat }
            figure { margin: 0; max-width: 560px } svg { width: 100% } svg text { font-size: 14px; fill: #5a6475 } .grid { stroke: #e3e6eb }
            polyline { fill: none; stroke: var(--colour); stroke-width: 2 } circle { fill: var(--colour) }
            .ideal { --colour: #8a93a3; stroke-dasharray: 5 5; stroke-width: 1.5 } .faint { opacity: .45 }
            .key { display: inline-block; max-width: 90%; margin-right: 18px }
            .key::before { content: ""; display: inline-block; width: 11px; height: 11px;
                   margin-right: 6px; border-radius: 50%; background: var(--colour) }
            .r0 { --colour: #0072b2 } .r1 { --colour: #d55e00 } .r2 { --colour: #009e73 } .r3 { --colour: #cc79a7 }
            .r4 { --colour: #e69f00 } .r5 { --colour: #333 } .r6 { --colour: #56b4e9 } .r7 { --colour: #6a3d9a }
            details { border-top: 1px solid #e3e6eb; padding: 6px 0 } summary { cursor: pointer; font-weight: 600 }
            .scroll { overflow-x: auto } table { border-collapse: collapse; font-variant-numeric: tabular-nums }
            th, td { padding: 4px 20px 4px 0; border-bottom: 1px solid #e3e6eb; text-align: right; white-space: nowrap }
            dl { display: grid; grid-template-columns: fit-content(35%) minmax(0, 1fr); gap: 2px 16px } dd { margin: 0 }
            </style>
            <h1>nqueens benchmark</h1>
            """;

    private final StringBuilder html = new StringBuilder(HEAD);
    private final List<Named> results;

    private Page(List<Named> results) {
        this.results = results;
    }

    public static String of(List<Named> results) {
        return new Page(results).write();
    }

    private String write() {
        Warnings.incomparable(results)
                .forEach(warning -> html.append("<p class='warning'>Warning: " + forHtml(warning) + "</p>\n"));
        List<Named> stressTests = Named.stressTests(results);
        for (Named named : stressTests) {
            html.append("<p class='ending " + Endings.word(named.result()) + "'><b>Stress test " + forHtml(named.name())
                    + ":</b> " + forHtml(Endings.describe(named.result())) + "</p>\n");
        }
        List<Ranking> rankings = Ranking.of(results);
        if (!rankings.isEmpty()) {
            html.append("<p class='legend'>" + Ranking.LEGEND
                    + " The ratio is to the first.</p>\n<div class='side-by-side'>\n");
            rankings.forEach(this::ranking);
            html.append("</div>\n");
        }
        boolean shareCharts = Math.max(stressTests.size(), results.size() - stressTests.size()) <= Charts.COLOURS;
        if (shareCharts) {
            charts(results, true);
        }
        List<String> notes = Warnings.lesser(results);
        if (!notes.isEmpty()) {
            html.append("<h2>Cautions</h2>\n<ul>");
            notes.forEach(note -> html.append("<li>" + forHtml(note) + "</li>\n"));
            html.append("</ul>\n");
        }
        html.append("<h2>Each result</h2>\n<p class='legend'>" + Figures.LEGEND + "</p>\n");
        for (Named named : results) {
            html.append(
                    "<details" + (shareCharts ? " open" : "") + "><summary>" + forHtml(named.name()) + "</summary>\n");
            if (!named.result().series().isEmpty()) {
                table(Figures.table(named.result()));
            }
            if (!shareCharts) {
                charts(List.of(named), false);
            }
            conditions(named.result());
            html.append("</details>\n");
        }
        return html.append("</html>\n").toString();
    }

    private void ranking(Ranking ranking) {
        html.append("<section><h2>" + ranking.title() + "</h2>\n<ol>\n");
        double percent = 100 / ranking.highest();
        for (Ranking.Place place : ranking.places()) {
            Interval points = place.score().points();

            html.append(String.format(
                    Locale.ROOT,
                    """
                    <li><p><span class='name'>%s</span><span class='points'><b>%s</b> <small>%s&times;</small></span></p>
                    <div class='track'><i class='bar' style='width: %.2f%%'></i><i class='interval' style='left: %.2f%%; width: %.2f%%'></i></div>
                    <p><small>%s; %s</small></p></li>
                    """,
                    forHtml(place.named().name()),
                    Figures.points(points.value()),
                    ranking.ratio(place),
                    points.value() * percent,
                    points.low() * percent,
                    (points.high() - points.low()) * percent,
                    forHtml(place.basis()),
                    Figures.range(place.score())));
        }
        html.append("</ol></section>\n");
    }

    private void charts(List<Named> shown, boolean hasKeys) {
        for (boolean stress : List.of(false, true)) {
            List<Named> some = shown.stream()
                    .filter(named -> named.result().stress() == stress
                            && !named.result().series().isEmpty())
                    .toList();
            if (some.isEmpty()) {
                continue;
            }
            if (hasKeys) {
                html.append("<h2>" + (stress ? "Stress" : "Scaling") + "</h2>\n<p>");
                IntStream.range(0, some.size())
                        .forEach(i -> html.append("<span class='key " + Charts.style(i) + "'>"
                                + forHtml(some.get(i).name()) + "</span>"));
                html.append("</p>\n");
            }
            Charts charts = new Charts(some);
            html.append("<div class='side-by-side'>\n"
                    + (stress ? charts.rateOverTime() : charts.speedUp() + charts.timePerRun()) + charts.unitTimes()
                    + "</div>\n");
        }
    }

    private void conditions(Result result) {
        Map<String, List<String>> conditions = new LinkedHashMap<>(Map.of("workload", List.of(result.workload())));
        conditions.putAll(result.conditions());
        conditions.put("nqueens", List.of(result.version()));
        conditions.put("started", List.of(result.started()));
        html.append("<dl>");
        conditions.forEach((name, items) ->
                html.append("<dt>" + name + "</dt><dd>" + forHtml(String.join(", ", items)) + "</dd>\n"));
        html.append("</dl>\n");
    }

    private void table(List<List<String>> rows) {
        html.append("<div class='scroll'><table>\n");
        for (int row = 0; row < rows.size(); row++) {
            html.append("<tr>");
            for (int column = 0; column < rows.get(row).size(); column++) {
                String tag = row == 0 || column == 0 ? "th" : "td";
                html.append("<" + tag + ">" + forHtml(rows.get(row).get(column)) + "</" + tag + ">");
            }
            html.append("</tr>\n");
        }
        html.append("</table></div>\n");
    }
}
