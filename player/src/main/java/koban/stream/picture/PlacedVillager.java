package koban.stream.picture;

import koban.board.art.Art;
import koban.board.art.Sprite;
import koban.live.Viewer;
import koban.live.Villager;
import org.jspecify.annotations.Nullable;

/** A villager at its place in one frame; x and y are its feet, in pixels. */
record PlacedVillager(Villager villager, double x, double y) {
    /** A viewer looks the same in every hunt. */
    static Sprite spriteOf(Viewer viewer) {
        return Art.villager(look(viewer.id().hashCode()));
    }

    static int look(int idHash) {
        return (idHash * 0x9e3779b9) >>> 1;
    }

    int look() {
        return look(villager.idHash());
    }

    /** A frame has each villager once, and a villager's whole course is slow to compare. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof PlacedVillager figure && hashCode() == figure.hashCode() && id().equals(figure.id());
    }

    @Override
    public int hashCode() {
        return villager.idHash();
    }

    String id() {
        return villager.viewer().id();
    }
}
