package koban.analysis.generator;

/** The part that a tile plays in a landscape. A {@link Climate} gives each part its terrain. */
enum GroundRole {
    OPEN(10),
    SHORE(12),
    WOOD(28),
    /** The trees, or dunes, that give a climate its colour. */
    GROVE(26),
    MARSH(45),
    HEIGHTS(80),
    RIVER(55),
    LAKE(150),
    DEEP(0),
    FORD(55),
    ROAD(9),
    BRIDGE(9),
    /** The floor of a ruin. */
    COURT(90),
    WALL(0);

    /** The trouble of laying a road here; 0 where none can be. */
    final int roadwork;

    GroundRole(int roadwork) {
        this.roadwork = roadwork;
    }

    boolean isWater() {
        return this == RIVER || this == LAKE || this == DEEP || this == FORD;
    }

    boolean isRoad() {
        return this == ROAD || this == BRIDGE;
    }

    boolean isDry() {
        return isField() || this == COURT;
    }

    /** Whether it is dry, off the roads, and cheap enough to be worth a visit. */
    boolean isField() {
        return this == OPEN || this == SHORE || this == WOOD || this == GROVE;
    }
}
