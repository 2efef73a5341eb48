package koban.stream.picture;

import java.awt.geom.Point2D;
import koban.board.Camera;
import koban.board.art.Art;
import koban.board.art.Sprite;
import koban.live.Viewer;
import koban.live.Villager;

/** A villager at its place in one frame; x and y are its feet, in pixels. */
record PlacedVillager(Villager villager, double x, double y) {
    /** Villagers on one tile stand a little apart, each always to the same side. */
    private static final double SPREAD = 0.6;

    /** Where it is once its step has gone so much further than at the last tick. */
    static PlacedVillager of(Villager villager, double ahead, Camera camera) {
        double done = villager.isWalking() ? Math.min(1, (villager.progress() + ahead) / villager.length()) : 0;
        int look = look(villager.idHash());
        Point2D at = camera.center(
                between(villager.from().x(), villager.to().x(), done) + aside(look >>> 8),
                between(villager.from().y(), villager.to().y(), done) + aside(look >>> 16) + 0.3);
        return new PlacedVillager(villager, at.getX(), at.getY());
    }

    /** A viewer looks the same in every hunt. */
    static Sprite spriteOf(Viewer viewer) {
        return Art.villager(look(viewer.id().hashCode()));
    }

    int look() {
        return look(villager.idHash());
    }

    private static int look(int idHash) {
        return (idHash * 0x9e3779b9) >>> 1;
    }

    private static double between(int from, int to, double done) {
        return from + (to - from) * done;
    }

    private static double aside(int bits) {
        return ((bits & 0xff) / 255.0 - 0.5) * SPREAD;
    }
}
