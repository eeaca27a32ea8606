package org.nqueens.cli.notation;

import com.google.gson.Strictness;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import java.io.EOFException;
import java.io.IOException;
import java.io.Reader;

/** Reads the columns of one JSON object. It streams, since ten million numbers as a tree would take gigabytes. */
final class JsonPlacement {
    private static final int SCHEMA = 1;

    private JsonPlacement() {}

    static int[] columns(long line, Reader object) {
        int[] columns = new int[0];
        int n = -1;
        try (JsonReader json = new JsonReader(object)) {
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
        } catch (EOFException e) {
            throw new BadLine(line, "the JSON object that starts here is never closed");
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
        Ints numbers = new Ints();
        json.beginArray();
        while (json.hasNext()) {
            numbers.add(line, json.nextInt());
        }
        json.endArray();
        return numbers.take();
    }
}
