package org.nqueens.spark;

import org.nqueens.cli.Main;

/** What {@code spark-submit} runs. It takes the arguments of {@code nqueens count}. */
public final class SparkMain {
    private SparkMain() {}

    public static void main(String[] args) {
        int exit;
        try (Cluster cluster = new Cluster()) {
            exit = Main.count("spark-count", problem -> problem.runOn(cluster), args);
        }
        System.exit(exit);
    }
}
