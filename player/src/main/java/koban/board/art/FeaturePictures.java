package koban.board.art;

import koban.map.Feature;

/**
 * Picks a feature's picture, which is the file named after its type unless its fields make a difference.
 *
 * @param spent whether it has nothing more to give
 */
record FeaturePictures(boolean spent) implements Feature.Visitor<Drawing> {
    private static final Drawing SEARCHED_RUIN = pen -> {
        new Picture("features/ruin").draw(pen);
        pen.fade(0.5f);
    };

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
        return spent ? SEARCHED_RUIN : file(ruin, "");
    }

    @Override
    public Drawing landmark(Feature.Landmark landmark) {
        return LandmarkLook.of(landmark).picture();
    }

    @Override
    public Drawing sign(Feature.Sign sign) {
        return file(sign, "");
    }

    private static Drawing file(Feature feature, String variant) {
        return new Picture("features/" + feature.type() + variant);
    }
}
