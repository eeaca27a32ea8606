package org.nqueens.cli.check;

import com.google.gson.Strictness;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import java.io.IOException;
import java.io.StringReader;
import java.util.stream.IntStream;

/** Reads the columns of one JSON object. It streams, since ten million numbers as a tree would take gigabytes. */
final class JsonPlacement {
    private static final int SCHEMA = 1;

    /** Finds where an object ends, in lines that come one at a time. */
    static final class End {
        private int depth;

        /** Returns the index after the closing brace, or -1 if that is in a later line. */
        int find(String line, int from) {
            boolean inString = false;
            for (int at = from; at < line.length(); at++) {
                char c = line.charAt(at);
                if (inString) {
                    at += c == '\\' ? 1 : 0;
                    inString = c != '"';
                } else if (c == '}' && --depth == 0) {
                    return at + 1;
                } else {
                    depth += c == '{' ? 1 : 0;
                    inString = c == '"';
                }
            }
            return -1;
        }
    }

    private JsonPlacement() {}

    static int[] columns(long line, String object) {
        int[] columns = new int[0];
        int n = -1;
        try (JsonReader json = new JsonReader(new StringReader(object))) {
            json.setStrictness(Strictness.STRICT);
            json.beginObject();
            while (json.hasNext()) {
                String name = json.nextName();
                if (name.equals("columns") && json.peek() != JsonToken.NULL) {
                    if (columns.length > 0) {
                        throw new BadLine(line, "this JSON object has \"columns\" twice");
                    }
                    columns = numbers(line, json);
                } else if (name.equals("n")) {
                    n = json.nextInt();
                } else if (!name.equals("schema")) {
                    json.skipValue();
                } else if (json.nextInt() > SCHEMA) {
                    throw new BadLine(line, "this JSON has a newer schema than " + SCHEMA + "; use a newer nqueens");
                }
            }
            json.endObject();
        } catch (IOException | IllegalStateException | NumberFormatException e) {
            throw new BadLine(line, "this JSON object is damaged; it should read like {\"n\":4,\"columns\":[1,3,0,2]}");
        }
        if (columns.length == 0) {
            throw new BadLine(line, "this JSON object has no \"columns\"");
        }
        if (n >= 0 && n != columns.length) {
            throw new BadLine(line, "\"n\" is " + n + ", but there are " + columns.length + " columns");
        }
        return columns;
    }

    private static int[] numbers(long line, JsonReader json) throws IOException {
        IntStream.Builder numbers = IntStream.builder();
        json.beginArray();
        for (int count = 0; json.hasNext(); count++) {
            if (count == Row.MOST_COLUMNS) {
                throw new BadLine(line, "a placement may have at most " + Row.MOST_COLUMNS + " columns");
            }
            numbers.add(json.nextInt());
        }
        json.endArray();
        return numbers.build().toArray();
    }
}
