package koban.map;

/** A feature and its tile. */
public record Placed(Pos at, Feature feature) {}
