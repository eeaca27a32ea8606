package org.nqueens.cli.check;

/** Why the placement that starts on a line fails. */
record Problem(long line, String message) {}
