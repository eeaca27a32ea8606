package org.nqueens.model;

import java.time.Instant;
import java.util.Optional;

/**
 * How far one shard has come.
 *
 * @param number from 1
 * @param fraction the share of its work that is done, from 0 to 1
 * @param lastSave when a run of this shard last saved, by the clock of that run's machine
 */
public record ShardStatus(int number, State state, double fraction, Optional<Instant> lastSave) {
    /** What a shard is doing. */
    public enum State {
        /** No run has been started for it. */
        NOT_STARTED,

        /** A run has saved within the last 75 seconds, and has not ended. */
        RUNNING,

        /** It lacks units, and its last run has ended or has fallen silent. */
        STALLED,

        /** It lacks no unit. */
        FINISHED
    }
}
