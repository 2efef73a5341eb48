package koban.map;

import koban.geometry.Pos;

/** A feature and its tile. */
public record Placed(Pos at, Feature feature) {}
