package org.nqueens.spark;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.spark.scheduler.SparkListener;
import org.apache.spark.scheduler.SparkListenerExecutorAdded;
import org.apache.spark.scheduler.SparkListenerExecutorRemoved;

/**
 * Keeps count of the executors' cores. Spark's default parallelism is a setting, and never under two. Spark makes this
 * listener from its name, which alone is early enough to hear of every executor, so what it hears is static.
 */
public final class Cores extends SparkListener {
    private static final Map<String, Integer> BY_EXECUTOR = new ConcurrentHashMap<>();

    /** At least one, so that work waits for the first executor. */
    static int now() {
        return Math.max(
                1, BY_EXECUTOR.values().stream().mapToInt(cores -> cores).sum());
    }

    @Override
    public void onExecutorAdded(SparkListenerExecutorAdded added) {
        BY_EXECUTOR.put(added.executorId(), added.executorInfo().totalCores());
    }

    @Override
    public void onExecutorRemoved(SparkListenerExecutorRemoved removed) {
        BY_EXECUTOR.remove(removed.executorId());
    }
}
