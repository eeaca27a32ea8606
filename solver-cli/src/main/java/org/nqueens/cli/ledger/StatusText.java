package org.nqueens.cli.ledger;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.List;
import java.util.StringJoiner;
import org.nqueens.cli.io.Json;
import org.nqueens.model.LedgerStatus;

/** Puts what ledgers hold into words, for {@code merge} and {@code status}. */
record StatusText(LedgerStatus status) {
    String count() {
        return "N = " + status.n() + (status.board().isEmpty() ? "" : " on the board " + status.board()) + " ("
                + status.plan() + ")";
    }

    /** Rounded down, so that unfinished work never reads as 100%. */
    String done() {
        BigDecimal percent = BigDecimal.valueOf(100 * status.fraction());
        return (status.fraction() < 1e-3
                                ? percent.round(new MathContext(2)).stripTrailingZeros()
                                : percent.setScale(1, RoundingMode.DOWN))
                        .toPlainString()
                + "% of the work, " + status.unitsDone() + " of " + status.units() + " units";
    }

    /** As {@code sbatch --array} takes them: 3,7-9. */
    String missingShards() {
        List<Integer> shards = status.missingShards();
        StringJoiner ranges = new StringJoiner(",");
        for (int from = 0, to = 1; from < shards.size(); from = to++) {
            int first = shards.get(from);
            while (to < shards.size() && shards.get(to) == first + to - from) {
                to++;
            }
            ranges.add(to == from + 1 ? Integer.toString(first) : first + "-" + shards.get(to - 1));
        }
        return ranges.toString();
    }

    BigDecimal coreHours() {
        return new BigDecimal(status.coreHours(), new MathContext(3));
    }

    String countedBy() {
        return "nqueens " + String.join(" and ", status.versions()) + ", " + String.join(" and ", status.kernels())
                + (status.kernels().size() == 1 ? " kernel" : " kernels");
    }

    String json() {
        Json json = Json.line()
                .number("n", status.n())
                .text("plan", status.plan())
                .flag("complete", status.total().isPresent());
        if (!status.board().isEmpty()) {
            json.text("board", status.board());
        }
        status.total().ifPresent(total -> json.text("total", total));
        status.unique().ifPresent(unique -> json.text("unique", unique));
        json.number("units", status.units())
                .number("unitsDone", status.unitsDone())
                .number("fraction", status.fraction())
                .seconds("seconds", status.spent())
                .number("coreHours", coreHours());
        status.remaining().ifPresent(left -> json.seconds("secondsLeft", left));
        return json.number("shards", status.shards())
                .text("missingShards", missingShards())
                .texts("versions", status.versions())
                .texts("kernels", status.kernels())
                .flag("matchesPublished", status.matchesPublished() ? Boolean.TRUE : null)
                .toString();
    }
}
