package org.nqueens.cli.state;

import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.Locale;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;
import org.nqueens.cli.io.CommandText;
import org.nqueens.cli.io.Names;
import org.nqueens.model.Board;
import org.nqueens.model.Engine;

/**
 * What a command counts on one board. Commands that differ in nothing but their speed are one job, and share its work.
 *
 * @param range the sizes that the command counts, such as {@code 20..26}, if this is one of them
 * @param plan as the user named it
 * @param split the kind of subtotals
 */
public record Job(
        Board board,
        @Nullable String range,
        Engine engine,
        @Nullable String plan,
        boolean verify,
        @Nullable String split,
        boolean unique) {
    /** The name of its folder, given the engine that counts first. A unique count is only a search after the total. */
    String name(Engine first) {
        return "n" + board.size() + (board.isEmpty() ? "" : "-board-" + tagOf(board)) + "-"
                + (plan == null
                        ? Names.of(first)
                        : plan.toLowerCase(Locale.ROOT).replace('/', '-'))
                + (verify ? "-verify" : "") + (split == null ? "" : "-by-" + split);
    }

    /** The name of the ledger for one of its parts. */
    String ledgerName(Board part, Engine counting) {
        return Names.of(counting) + (part.equals(board) ? "" : "-" + tagOf(part)) + ".ledger";
    }

    /** Whether there is nothing left to do once one ledger is complete. */
    boolean isOnePlan() {
        return !verify && !unique && split == null;
    }

    boolean isFollowedByLargerBoards() {
        return range != null && !range.endsWith(".." + board.size());
    }

    public String arguments() {
        return "count " + (range == null ? board.size() : range) + CommandText.optionsOf(board)
                + (engine == Engine.AUTO ? "" : " --engine " + Names.of(engine))
                + (plan == null ? "" : " --plan " + plan)
                + (verify ? " --verify" : "")
                + (split == null ? "" : " --by " + split)
                + (unique ? " --unique" : "");
    }

    /** Tells boards apart in the names of files. */
    public static String tagOf(Board board) {
        CRC32 crc = new CRC32();
        crc.update(board.openSquaresInHex().getBytes(StandardCharsets.US_ASCII));
        return HexFormat.of().toHexDigits((int) crc.getValue());
    }
}
