package koban.board.art;

import koban.map.Feature;
import koban.map.LandmarkLook;

/** Picks a feature's picture, which is the file named after its type unless its fields make a difference. */
final class FeaturePictures {
    private FeaturePictures() {}

    /** A feature is {@code spent} when it has nothing more to give. */
    static Drawing of(Feature feature, boolean spent) {
        return switch (feature.kind()) {
            case BONUS -> bonus((Feature.Bonus) feature, spent);
            case PENALTY -> penalty((Feature.Penalty) feature, spent);
            case CHEST -> file(feature, spent ? "-open" : "");
            case MOUND -> file(feature, spent ? "-dug" : "");
            case KEY ->
                fadedIf(
                        spent,
                        file(feature, "-" + ((Feature.Key) feature).color().id()));
            case GATE -> file(feature, "-" + ((Feature.Gate) feature).color().id() + (spent ? "-open" : ""));
            case LANDMARK ->
                new Picture("landmarks/"
                        + LandmarkLook.of((Feature.Landmark) feature).id());
            default -> fadedIf(spent, file(feature, ""));
        };
    }

    private static Drawing bonus(Feature.Bonus bonus, boolean spent) {
        Drawing picture = file(bonus, bonus.energy() == 0 && bonus.ryo() > 0 ? "-ryo" : "");
        return new Surprise(picture, true, bonus.energy(), bonus.ryo(), spent);
    }

    private static Drawing penalty(Feature.Penalty penalty, boolean spent) {
        String kind = penalty.energy() == 0 && penalty.ryo() > 0 ? "-ryo" : "";
        Drawing picture = file(penalty, penalty.toStart() ? "-to-start" : kind);
        return new Surprise(picture, false, penalty.energy(), penalty.ryo(), spent);
    }

    private static Drawing fadedIf(boolean spent, Drawing picture) {
        return spent ? new Faded(picture) : picture;
    }

    /** A record, so that equal pictures share their place in the cache. */
    record Faded(Drawing picture) implements Drawing {
        @Override
        public void draw(InkPen pen) {
            picture.draw(pen);
            pen.fade(0.5f);
        }
    }

    private static Drawing file(Feature feature, String variant) {
        return new Picture("features/" + feature.type() + variant);
    }
}
