package org.nqueens;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.zip.CRC32;

/** Edits ledgers by the documented format, with none of the library's code. */
final class LedgerText {
    private LedgerText() {}

    static List<String> units(Path ledger) throws IOException {
        return Files.readAllLines(ledger).stream()
                .filter(line -> line.startsWith("unit "))
                .toList();
    }

    /** Changes the text of each line, and gives it the checksum that then fits. */
    static void forge(Path ledger, UnaryOperator<String> change) throws IOException {
        List<String> lines = new ArrayList<>();
        String header = "";
        for (String line : Files.readAllLines(ledger)) {
            String text = change.apply(line.substring(0, line.lastIndexOf(' ')));
            CRC32 crc = new CRC32();
            crc.update((header + text).getBytes(US_ASCII));
            lines.add(text + " %08x".formatted(crc.getValue()));
            header = header.isEmpty() ? text : header;
        }
        Files.write(ledger, lines);
    }

    static UnaryOperator<String> adding8To(int unit) {
        return line -> {
            String[] words = line.split(" ", -1);
            return line.startsWith("unit " + unit + " ")
                    ? "unit " + unit + " " + (Long.parseLong(words[2]) + 8) + " " + words[3]
                    : line;
        };
    }
}
