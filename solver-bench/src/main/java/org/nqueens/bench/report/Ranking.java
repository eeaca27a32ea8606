package org.nqueens.bench.report;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.nqueens.bench.result.Result;
import org.nqueens.bench.result.Scores;
import org.nqueens.internal.text.Plural;

/** The results that have one of the scores, the best first. */
record Ranking(Scores kind, List<Place> places) {
    static final String LEGEND =
            "Higher is better. A score is how many times the machine would count the solutions for " + Scores.N
                    + " queens in 1,000 seconds, with every answer checked.";

    record Place(Named named, Scores.Score score) {
        /** What ran, so that a result that was held back or cut short shows as one. */
        String basis() {
            Result result = named.result();
            return result.host().cpu() + ", " + Plural.of(result.host().processors(), "processor") + ", "
                    + result.code() + " code"
                    + (result.codeVersion() == Scores.CODE_VERSION ? "" : " of version " + result.codeVersion())
                    + (result.stopped() ? ", stopped early" : "");
        }

        double points() {
            return score.points().value();
        }
    }

    /** Those that have a place, all-core first. */
    static List<Ranking> of(List<Named> results) {
        return Stream.of(Scores.ALL_CORE, Scores.SINGLE_CORE)
                .map(kind -> new Ranking(
                        kind,
                        results.stream()
                                .flatMap(
                                        named -> kind.of(named.result()).map(score -> new Place(named, score)).stream())
                                .sorted(Comparator.comparingDouble(Place::points)
                                        .reversed())
                                .toList()))
                .filter(ranking -> !ranking.places.isEmpty())
                .toList();
    }

    String title() {
        return Character.toUpperCase(kind.title().charAt(0)) + kind.title().substring(1);
    }

    /** Against the first. */
    String ratio(Place place) {
        double ratio = place.points() / places.get(0).points();
        return String.format(Locale.ROOT, ratio < 0.1 ? "%.2g" : "%.2f", ratio);
    }

    double highest() {
        return places.stream()
                .mapToDouble(place -> place.score.points().high())
                .max()
                .orElseThrow();
    }
}
