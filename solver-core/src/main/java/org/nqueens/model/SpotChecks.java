package org.nqueens.model;

/**
 * How much an audit checked of the units that are too long for its plain code. The fast code recounts such a unit, and
 * plain code recounts a sample of its keys.
 *
 * @param units how many units were checked in this way
 * @param keys how many keys the fast code counted in them
 * @param keysChecked how many times plain code recounted one of those keys
 * @param fewestKeysChecked the least number of such recounts in any of these units, or 0 if there is no such unit
 */
public record SpotChecks(int units, long keys, long keysChecked, long fewestKeysChecked) {
    /** Plain code recounted everything. */
    public static final SpotChecks NONE = new SpotChecks(0, 0, 0, 0);

    /** Returns the checks of these units and of those others together. */
    public SpotChecks plus(SpotChecks other) {
        if (units == 0 || other.units == 0) {
            return units == 0 ? other : this;
        }
        return new SpotChecks(
                units + other.units,
                keys + other.keys,
                keysChecked + other.keysChecked,
                Math.min(fewestKeysChecked, other.fewestKeysChecked));
    }
}
