package org.nqueens.cli;

/** How a command ended. */
record Ran(int exit, String out, String err) {
    static Ran printing(String out) {
        return new Ran(0, out, "");
    }
}
