package org.nqueens.internal.tiles.plan2;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.nqueens.internal.tiles.TilePlan;
import org.nqueens.internal.tiles.keys.Job;
import org.nqueens.model.Board;

/** Makes each piece of each {@link Band} a unit. Long units come first, so that no thread idles at the end. */
public final class BandPlan extends TilePlan {
    public static final String NAME = "tiles/2";

    private static final int LEAST_AUDITED = 2;
    private static final double AUDITED_NANOS = 200e9;

    private final BandCosts costs;
    private final List<Band> bands = new ArrayList<>();

    /** The first unit of each band, and the number of units. */
    private final int[] firstUnits;

    public BandPlan(int n) {
        super(Board.empty(n));
        this.costs = new BandCosts(n);
        for (int size = 0; size <= (n % 2 == 0 ? n / 4 : n / 2); size++) {
            if (canHoldQueens(n, size)) {
                Families evens = new Families((n + 1) / 2, size, 4 * size == n);
                Families odds = n % 2 == 0 ? evens : new Families(n / 2, size, false);
                int listSets = costs.listSets(size);
                for (int family = evens.count() - 1; family >= 0; family--) {
                    bands.add(new Band(n, evens, odds, family, listSets));
                }
            }
        }
        // Within a power of two the bands keep their order, in which neighbours share trees.
        bands.sort(Comparator.comparingInt(band -> Long.numberOfLeadingZeros(costs.micros(band, 0))));
        this.firstUnits = new int[bands.size() + 1];
        for (int i = 0; i < bands.size(); i++) {
            firstUnits[i + 1] = Math.addExact(firstUnits[i], bands.get(i).pieces());
        }
    }

    /**
     * Whether the fuller colour can have its k queens. About the centre, the squares of their two diagonals add up to
     * twice those of their rows and columns. The diagonals of a colour are two apart, and so need at least the right
     * side, while the k outermost lines give at most the left.
     */
    public static boolean canHoldQueens(int n, int size) {
        int k = Math.max(2 * size, n - 2 * size);
        int others = n - k;
        return n * (n * n - 1) - others * (others * others - 1) >= 2 * k * (k * k - 1);
    }

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public int units() {
        return firstUnits[bands.size()];
    }

    @Override
    public long cost(int unit) {
        int band = stretchOf(firstUnits, unit);
        return costs.micros(bands.get(band), unit - firstUnits[band]);
    }

    @Override
    public List<Job> jobs(int unit) {
        int number = stretchOf(firstUnits, unit);
        Band band = bands.get(number);
        return List.of(new Job(band.piece(unit - firstUnits[number], board()), 1, band.treeUses(), false));
    }

    @Override
    public int auditSample() {
        return (int) Math.max(LEAST_AUDITED, Math.min(super.auditSample(), AUDITED_NANOS / costs.unitNanos()));
    }
}
