package org.nqueens.internal.tiles.audit;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntBinaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.nqueens.internal.tiles.keys.Piece;
import org.nqueens.internal.tiles.keys.SetList;
import org.nqueens.internal.tiles.keys.Weights;

/** Describes a piece as products of four lists in which all keys weigh alike, so that no rule of weights need be known. */
public final class Parts {
    private record Words(List<Integer> evens, List<Integer> odds, int weightClass) {
        String text(String lines) {
            return "even " + lines + " " + hex(evens) + "; odd " + lines + " " + hex(odds);
        }
    }

    private Parts() {}

    public static Stream<String> of(Piece piece) {
        Weights weights = piece.weights();
        List<Words> allColumns = words(piece.evenColumns(), piece.oddColumns(), weights::columnClass);
        return words(piece.evenRows(), piece.oddRows(), weights::rowClass).stream()
                .flatMap(rows -> allColumns.stream()
                        .filter(columns -> weights.of(rows.weightClass, columns.weightClass) > 0)
                        .map(columns -> "weight " + weights.of(rows.weightClass, columns.weightClass) + ": "
                                + rows.text("rows") + "; " + columns.text("columns")));
    }

    private static List<Words> words(SetList evens, SetList odds, IntBinaryOperator classOf) {
        List<Words> words = new ArrayList<>();
        for (List<Integer> someEvens : alike(evens, odds, classOf)) {
            for (List<Integer> someOdds : alike(odds, evens, (odd, even) -> classOf.applyAsInt(even, odd))) {
                words.add(new Words(someEvens, someOdds, classOf.applyAsInt(someEvens.get(0), someOdds.get(0))));
            }
        }
        return words;
    }

    /** Groups the sets that make the same class with each of the others. */
    private static Collection<List<Integer>> alike(SetList sets, SetList others, IntBinaryOperator classOf) {
        Map<List<Integer>, List<Integer>> groups = new LinkedHashMap<>();
        for (int set : sets.sets()) {
            List<Integer> classes = IntStream.of(others.sets())
                    .mapToObj(other -> classOf.applyAsInt(set, other))
                    .toList();
            groups.computeIfAbsent(classes, same -> new ArrayList<>()).add(set);
        }
        return groups.values();
    }

    private static String hex(List<Integer> sets) {
        return sets.stream().map(Integer::toHexString).collect(Collectors.joining(","));
    }
}
