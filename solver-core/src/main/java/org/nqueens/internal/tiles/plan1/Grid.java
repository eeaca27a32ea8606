package org.nqueens.internal.tiles.plan1;

/** A fixed cut of a large tile into parts, with stretches of its four lists that are about equally long. */
final class Grid {
    private final Part tile;
    private final int[] cuts = {1, 1, 1, 1};

    /** Cuts into at least the wanted number of parts, or into single keys. */
    Grid(Part tile, double wanted) {
        this.tile = tile;
        while (parts() < wanted && parts() < tile.keys()) {
            int longest = 0;
            for (int which = 1; which < Part.LISTS; which++) {
                if (tile.list(which).count() * cuts[longest]
                        > tile.list(longest).count() * cuts[which]) {
                    longest = which;
                }
            }
            cuts[longest]++;
        }
    }

    int parts() {
        return cuts[0] * cuts[1] * cuts[2] * cuts[3];
    }

    Part part(int number) {
        Part part = tile;
        int rest = number;
        for (int which = Part.LISTS - 1; which >= 0; which--) {
            part = part.part(which, rest % cuts[which], cuts[which]);
            rest /= cuts[which];
        }
        return part;
    }
}
