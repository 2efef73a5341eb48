package koban.stream.picture;

import java.awt.Rectangle;
import java.awt.geom.Point2D;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import koban.geometry.Pos;
import koban.live.Villager;
import org.jspecify.annotations.Nullable;

/** Puts the villagers on the board. Those who stand on one tile, or on a chest, spread around it. */
final class Huddles {
    private static final double GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));
    private static final double SHUFFLE_SECONDS = 0.18;
    private static final int PLACES_OF_A_CHEST = 4;

    /** Those who walk keep each to one side of the way, by up to half of so many tiles. */
    private static final double LANES = 0.7;

    /** These are in a figure's heights. A huddle is tighter in a hunt, where it matters who is nearest. */
    private static final double SPACING_IN_A_HUNT = 0.4;

    private static final double SPACING_BETWEEN_HUNTS = 0.8;
    private static final double WIDEST_IN_A_HUNT = 2;
    private static final double WIDEST_BETWEEN_HUNTS = 4.5;

    private final StillBoard board;
    private final double tall;
    private Map<String, Stand> stands = new HashMap<>();
    private double lastSeconds;

    /** A villager's place in a huddle, and how far from its tile's middle it is by now. */
    private static final class Stand {
        @Nullable
        Pos tile;

        int place;
        double dx;
        double dy;
    }

    Huddles(StillBoard board) {
        this.board = board;
        this.tall = board.figure(Crowd.TILES_TALL);
    }

    /** Each is where it will be once its step has gone so much further than at the last tick. */
    List<PlacedVillager> place(
            List<Villager> villagers, List<Pos> chests, boolean running, double ahead, double seconds) {
        List<PlacedVillager> placed = new ArrayList<>(villagers.size());
        if (villagers.size() > Crowd.MOST_DRAWN_WHOLE) {
            villagers.forEach(villager -> placed.add(at(villager, ahead, lane(villager, 8), lane(villager, 16))));
            return placed;
        }
        double ease = 1 - Math.exp(-Math.abs(seconds - lastSeconds) / SHUFFLE_SECONDS);
        lastSeconds = seconds;
        double widest = running ? WIDEST_IN_A_HUNT : WIDEST_BETWEEN_HUNTS;
        double spacing = running ? SPACING_IN_A_HUNT : SPACING_BETWEEN_HUNTS;
        List<Stand> places = givePlaces(villagers, chests);
        for (int i = 0; i < villagers.size(); i++) {
            Villager villager = villagers.get(i);
            Stand stand = places.get(i);
            double out = tall * widest * Math.tanh(spacing * Math.sqrt(stand.place) / widest);
            double dx = stand.tile == null ? lane(villager, 8) : out * Math.cos(stand.place * GOLDEN_ANGLE);
            double dy = stand.tile == null ? lane(villager, 16) : out * Math.sin(stand.place * GOLDEN_ANGLE);
            stand.dx += (dx - stand.dx) * ease;
            stand.dy += (dy - stand.dy) * ease;
            placed.add(at(villager, ahead, stand.dx, stand.dy));
        }
        return placed;
    }

    /** Whoever has a place keeps it, so that a huddle does not churn. Only the outermost move in when others leave. */
    private List<Stand> givePlaces(List<Villager> villagers, List<Pos> chests) {
        Map<Pos, BitSet> taken = new HashMap<>();
        chests.forEach(
                chest -> taken.computeIfAbsent(chest, tile -> new BitSet()).set(0, PLACES_OF_A_CHEST));
        Map<Pos, Integer> sizes = new HashMap<>();
        chests.forEach(chest -> sizes.put(chest, PLACES_OF_A_CHEST));
        villagers.stream()
                .filter(villager -> !villager.isWalking())
                .forEach(villager -> sizes.merge(villager.tile(), 1, Integer::sum));
        Map<String, Stand> present = new HashMap<>();
        List<Stand> places = new ArrayList<>();
        List<Stand> arrivals = new ArrayList<>();
        for (Villager villager : villagers) {
            Stand stand = stands.getOrDefault(villager.viewer().id(), new Stand());
            present.put(villager.viewer().id(), stand);
            places.add(stand);
            Pos tile = villager.isWalking() ? null : villager.tile();
            if (tile != null) {
                BitSet here = taken.computeIfAbsent(tile, any -> new BitSet());
                if (tile.equals(stand.tile) && stand.place < sizes.getOrDefault(tile, 0) && !here.get(stand.place)) {
                    here.set(stand.place);
                } else {
                    arrivals.add(stand);
                }
            }
            stand.tile = tile;
        }
        for (Stand stand : arrivals) {
            BitSet here = taken.getOrDefault(stand.tile, new BitSet());
            stand.place = here.nextClearBit(0);
            here.set(stand.place);
        }
        stands = present;
        return places;
    }

    private PlacedVillager at(Villager villager, double ahead, double dx, double dy) {
        double done = villager.isWalking() ? Math.min(1, (villager.progress() + ahead) / villager.length()) : 0;
        Pos from = villager.from();
        Pos to = villager.to();
        Point2D middle = board.centre(from.x() + (to.x() - from.x()) * done, from.y() + (to.y() - from.y()) * done);
        Rectangle field = board.field;
        return new PlacedVillager(
                villager,
                Math.max(field.x + tall / 4, Math.min(field.getMaxX() - tall / 4, middle.getX() + dx)),
                Math.max(field.y + tall * 0.75, Math.min(field.getMaxY(), middle.getY() + tall / 4 + dy)));
    }

    private double lane(Villager villager, int shift) {
        return ((PlacedVillager.look(villager.idHash()) >>> shift & 0xff) / 255.0 - 0.5) * LANES * board.tileSize();
    }
}
