package koban.board.art;

import koban.map.Feature;
import koban.map.LandmarkLook;

/**
 * Picks a feature's picture, which is the file named after its type unless its fields make a difference.
 *
 * @param spent whether it has nothing more to give
 */
record FeaturePictures(boolean spent) implements Feature.Visitor<Drawing> {
    @Override
    public Drawing treasure(Feature.Treasure treasure) {
        return file(treasure, "");
    }

    @Override
    public Drawing bonus(Feature.Bonus bonus) {
        Drawing picture = file(bonus, bonus.energy() == 0 && bonus.ryo() > 0 ? "-ryo" : "");
        return new Surprise(picture, true, bonus.energy(), bonus.ryo(), spent);
    }

    @Override
    public Drawing penalty(Feature.Penalty penalty) {
        String kind = penalty.energy() == 0 && penalty.ryo() > 0 ? "-ryo" : "";
        Drawing picture = file(penalty, penalty.toStart() ? "-to-start" : kind);
        return new Surprise(picture, false, penalty.energy(), penalty.ryo(), spent);
    }

    @Override
    public Drawing chest(Feature.Chest chest) {
        return file(chest, spent ? "-open" : "");
    }

    @Override
    public Drawing ruin(Feature.Ruin ruin) {
        return spent ? new Faded(file(ruin, "")) : file(ruin, "");
    }

    @Override
    public Drawing landmark(Feature.Landmark landmark) {
        return new Picture("landmarks/" + LandmarkLook.of(landmark).id());
    }

    @Override
    public Drawing sign(Feature.Sign sign) {
        return file(sign, "");
    }

    @Override
    public Drawing mound(Feature.Mound mound) {
        return file(mound, spent ? "-dug" : "");
    }

    @Override
    public Drawing key(Feature.Key key) {
        return spent
                ? new Faded(file(key, "-" + key.color().id()))
                : file(key, "-" + key.color().id());
    }

    @Override
    public Drawing gate(Feature.Gate gate) {
        return file(gate, "-" + gate.color().id() + (spent ? "-open" : ""));
    }

    @Override
    public Drawing portal(Feature.Portal portal) {
        return file(portal, "");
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
