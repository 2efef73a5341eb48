package koban.map;

import koban.fields.Fields;
import koban.fields.PositionType;
import koban.fields.Range;
import koban.fields.Relocation;
import koban.geometry.Pos;

/** A feature and its tile. */
public record Placed(Pos at, Feature feature, FeatureArt art) {
    public static final PositionType POSITION = new PositionType(new Range(0, Limits.SIDE.max() - 1));

    public Placed(Pos at, Feature feature) {
        this(at, feature, FeatureArt.BUILT_IN);
    }

    public Placed on(Pos tile) {
        return new Placed(tile, feature, art);
    }

    /** On its new tile, with the positions that it holds moved too. */
    public Placed moved(Relocation move) {
        return new Placed(move.of(at), moved(feature.kind().fields(), move.from(at)), art);
    }

    public boolean holdsPosition() {
        return feature.kind().fields().inFile().stream().anyMatch(field -> field.type() instanceof PositionType);
    }

    private <F extends Feature> F moved(Fields<F> fields, Relocation move) {
        return fields.moved(fields.cast(feature), move);
    }
}
