package koban.analysis.generator;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import koban.geometry.Area;
import koban.geometry.Direction;
import koban.geometry.Pos;
import koban.map.Feature;
import koban.rules.dice.Dice;

/** What people have built: the start, walled ruins, and named landmarks. */
final class Settlement {
    private static final int VAULT_PERCENT = 35;
    private static final List<String> EPITHETS = List.of(
            "old",
            "red",
            "lonely",
            "crooked",
            "hermit's",
            "pilgrims'",
            "mossy",
            "forgotten",
            "little",
            "great",
            "painted",
            "widow's",
            "leaning",
            "quiet",
            "black",
            "founder's");
    private static final List<String> WOODEN =
            List.of("shrine", "mill", "teahouse", "pagoda", "farm", "inn", "barn", "hut", "lodge", "cabin", "boat");
    private static final List<String> CLOTH = List.of("camp", "tent", "bazaar");

    private final Landscape land;
    private final Dice dice;
    private final Climate climate;
    private final List<Pos> stops = new ArrayList<>();
    private final Set<String> names = new HashSet<>();

    Settlement(Landscape land, Climate climate) {
        this.land = land;
        this.climate = climate;
        dice = land.dice;
    }

    /** Builds it all, and returns the tiles that roads should join, the start first. */
    List<Pos> found() {
        placeStart();
        placeRuins();
        placeBuildings();
        placeWonders();
        return stops;
    }

    /** Towards one end of the map, so that there is a journey. */
    private void placeStart() {
        int width = land.area.width();
        int height = land.area.height();
        int side = dice.chance(65) ? 0 : 1;
        Pos aim = width >= height
                ? new Pos(1 + side * (width - 3), dice.between(1, height - 2))
                : new Pos(dice.between(1, width - 2), 1 + side * (height - 3));
        land.start = land.tiles.stream()
                .filter(tile -> !land.at(tile).isWater() && land.stepsFromEdge(tile) > 0)
                .min(Comparator.comparingInt(tile -> tile.stepsTo(aim) + land.at(tile).roadwork / 10))
                .orElse(aim);
        land.around(land.start, 1).stream()
                .filter(tile -> !land.at(tile).isWater())
                .forEach(tile -> land.set(tile, GroundRole.OPEN));
        stops.add(land.start);
    }

    private void placeRuins() {
        int wanted = land.tiles.size() < 120 ? 0 : land.onePer(480);
        int longest = land.tiles.size() < 250 ? 4 : 5;
        for (Pos corner : land.shuffled(tile -> tile.stepsTo(land.start) > 6)) {
            Area walls = new Area(corner.x(), corner.y(), dice.between(4, longest + 1), dice.between(4, longest));
            if (wanted > 0 && hasRoomFor(walls)) {
                buildRuin(walls);
                wanted--;
            }
        }
    }

    /** A tile's width is kept free all round, so that a ruin never shuts anything in. */
    private boolean hasRoomFor(Area walls) {
        Area plot = new Area(walls.x() - 1, walls.y() - 1, walls.width() + 2, walls.height() + 2);
        Pos corner = new Pos(walls.x(), walls.y());
        return land.area.intersection(plot).equals(plot)
                && !plot.contains(land.start)
                && tilesOf(walls).stream().noneMatch(tile -> land.at(tile).isWater())
                && stops.stream().skip(1).allMatch(stop -> stop.stepsTo(corner) > 15)
                && land.around(corner, 1).stream().noneMatch(tile -> land.at(tile) == GroundRole.DEEP);
    }

    /** Walls with a gate on the side that faces the map's middle, and unless they make a vault, a corner that has fallen. */
    private void buildRuin(Area walls) {
        Area court = new Area(walls.x() + 1, walls.y() + 1, walls.width() - 2, walls.height() - 2);
        tilesOf(walls).forEach(tile -> land.set(tile, court.contains(tile) ? GroundRole.COURT : GroundRole.WALL));
        boolean gateBelow = walls.y() + walls.height() / 2 < land.area.height() / 2;
        int outward = gateBelow ? 1 : -1;
        Pos gate = new Pos(court.x() + dice.below(court.width()), gateBelow ? walls.bottom() - 1 : walls.y());
        land.set(gate, GroundRole.COURT);
        stops.add(gate.plus(0, outward));
        if (land.vault == null && dice.chance(VAULT_PERCENT)) {
            int backRow = gateBelow ? court.y() : court.bottom() - 1;
            land.vault = new Landscape.Vault(gate, new Pos(court.x(), backRow));
            land.features.put(new Pos(court.right() - 1, backRow), new Feature.Chest(true));
            return;
        }
        boolean fallenLeft = dice.chance(50);
        Pos fallen = new Pos(fallenLeft ? walls.x() : walls.right() - 1, gateBelow ? walls.y() : walls.bottom() - 1);
        land.set(fallen, GroundRole.OPEN);
        land.set(fallen.plus(0, outward), GroundRole.COURT);
        crumble(walls, court, outward);
        Pos back = new Pos(fallenLeft ? court.right() - 1 : court.x(), fallen.y() + outward);
        land.features.put(back, new Feature.Chest(true));
        land.features.put(back.plus(fallenLeft ? 1 - court.width() : court.width() - 1, outward), new Feature.Ruin());
    }

    /** One ruin in two has also lost a stretch of a side wall. */
    private void crumble(Area walls, Area court, int outward) {
        int x = dice.chance(50) ? walls.x() : walls.right() - 1;
        int y = outward > 0 ? court.bottom() - 1 : court.y();
        for (int fallen = dice.chance(50) ? dice.between(1, 2) : 0; fallen > 0; fallen--) {
            land.set(new Pos(x, y), GroundRole.COURT);
            y += outward;
        }
    }

    /** Each stands just above the tile that its road leads to, and the first beside the start. */
    private void placeBuildings() {
        List<Pos> doors = new ArrayList<>(List.of(land.start));
        int apart = land.tiles.size() < 200 ? 5 : 8;
        doors.addAll(land.scatter(land.onePer(110) + 2, apart, tile -> isPlot(tile) && isFarFromStops(tile, apart)));
        List<String> kinds = climate.buildings();
        int kind = dice.below(kinds.size());
        for (Pos door : doors) {
            Pos plot = door.step(Direction.UP);
            if (!land.at(plot).isWater()) {
                land.set(plot, GroundRole.OPEN);
                landmark(plot, kinds.get(kind++ % kinds.size()));
            }
        }
        stops.addAll(doors.subList(1, doors.size()));
    }

    private boolean isPlot(Pos door) {
        Pos plot = door.step(Direction.UP);
        return land.stepsFromEdge(door) > 0
                && land.at(door).isField()
                && land.at(plot).isField();
    }

    private boolean isFarFromStops(Pos tile, int apart) {
        return stops.stream().allMatch(stop -> stop.stepsTo(tile) >= (stop.equals(land.start) ? apart : 4));
    }

    /** Landmarks that belong to their ground, and have no road. */
    private void placeWonders() {
        wonders(GroundRole.GROVE, 4, climate.tree);
        wonders(GroundRole.HEIGHTS, 3, "cave");
        if (climate != Climate.VOLCANO) {
            wonders(GroundRole.LAKE, 4, "boat");
        }
    }

    private void wonders(GroundRole ground, int neighbours, String noun) {
        land.scatter(
                        land.onePer(900),
                        20,
                        tile -> land.at(tile) == ground
                                && land.beside(tile, other -> other == ground) == neighbours
                                && land.around(tile, 2).stream().allMatch(land::isFree))
                .forEach(tile -> {
                    land.set(tile, ground == GroundRole.GROVE ? GroundRole.OPEN : ground);
                    landmark(tile, noun);
                });
    }

    private void landmark(Pos at, String noun) {
        int first = dice.below(EPITHETS.size());
        for (int i = 0; i < EPITHETS.size(); i++) {
            String name = "the " + EPITHETS.get((first + i) % EPITHETS.size()) + " " + noun;
            // A very large map runs out of names, and then has some twice.
            if (names.add(name) || i == EPITHETS.size() - 1) {
                land.features.put(at, new Feature.Landmark(name, material(noun)));
                return;
            }
        }
    }

    private String material(String noun) {
        if (noun.equals(climate.tree)) {
            return "";
        }
        return WOODEN.contains(noun) ? "wood" : CLOTH.contains(noun) ? "cloth" : "stone";
    }

    private static List<Pos> tilesOf(Area area) {
        List<Pos> tiles = new ArrayList<>();
        for (int y = area.y(); y < area.bottom(); y++) {
            for (int x = area.x(); x < area.right(); x++) {
                tiles.add(new Pos(x, y));
            }
        }
        return tiles;
    }
}
