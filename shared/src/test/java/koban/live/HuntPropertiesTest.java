package koban.live;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import koban.analysis.generator.Difficulty;
import koban.analysis.generator.Generator;
import koban.geometry.Area;
import koban.geometry.Direction;
import koban.geometry.Pos;
import koban.live.clues.Clue;
import koban.map.Feature;
import koban.map.LiveSettings;
import koban.map.Palette;
import koban.map.Placed;
import koban.map.Settings;
import koban.map.Terrain;
import koban.map.TileMap;
import koban.rules.dice.Dice;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;

class HuntPropertiesTest {
    private static final int FEW = 5;
    private static final Pattern PACES = Pattern.compile(
            "(?:From|Stand at) (.+?)(?: go (?:(\\d+) (north|south))?(?: and )?(?:(\\d+) (east|west))?)?: .*?(\\d*)\\D*");
    private static final Pattern BEARING = Pattern.compile("(north|south)?-?(east|west)? of (the [^,…]+)");

    @Property(tries = 60, seed = "6", shrinking = ShrinkingMode.OFF)
    void chestsAreSafeAndCluesTrueAndNarrowingOnRoughMaps(@ForAll int seed) {
        check(roughMap(new Dice(seed)), seed);
    }

    @Property(tries = 3, seed = "6", shrinking = ShrinkingMode.OFF)
    void chestsAreSafeAndCluesTrueAndNarrowingOnGeneratedMaps(@ForAll int seed) {
        check(Generator.generate(20, 14, Difficulty.EASY, seed), seed);
    }

    @Property(tries = 10, seed = "6", shrinking = ShrinkingMode.OFF)
    void theSameSeedAndCommandsGiveTheSameHunt(@ForAll int seed) {
        TileMap map = roughMap(new Dice(seed));

        assertThat(played(map, seed).events).isNotEmpty().isEqualTo(played(map, seed).events);
        assertThat(played(map, seed).view()).isEqualTo(played(map, seed).view());
    }

    private static Hunts played(TileMap map, long seed) {
        Dice dice = new Dice(seed);
        Hunts hunt = new Hunts(map, seed).type("host", "treasure");
        for (int i = 0; i < 100; i++) {
            hunt.type("v" + dice.below(8), "go " + dice.pick(List.of("n", "s", "e", "w", "e 2", "stop")));
            hunt.ticks(dice.below(20));
        }
        return hunt;
    }

    private static void check(TileMap map, long seed) {
        Set<Pos> safe = safeTiles(map);
        List<BuriedChest> chests = new Hunts(map, seed).type("host", "treasure").ticks(1).hunt.chests;

        assertThat(chests.size()).isBetween(safe.size() < 3 ? 0 : 3, safe.size() < 3 ? 0 : 5);
        assertThat(chests).extracting(BuriedChest::at).doesNotHaveDuplicates().isSubsetOf(safe);
        chests.forEach(chest -> checkClues(map, chest, safe));
    }

    private static void checkClues(TileMap map, BuriedChest chest, Set<Pos> safe) {
        List<Pos> left = new ArrayList<>(safe);
        long lastAlone = safe.size();
        for (Clue clue : chest.clues()) {
            int before = left.size();
            long alone = safe.stream().filter(tile -> clue.fits(map, tile)).count();
            left.removeIf(tile -> !clue.fits(map, tile));
            assertThat(left).as(clue.text()).contains(chest.at());
            assertThat(alone).as(clue.text()).isLessThan(lastAlone);
            assertThat(left.size()).as(clue.text()).isLessThan(Math.max(before, FEW + 1));
            checkWords(map, chest.at(), clue.text());
            lastAlone = alone;
        }
        Clue atLastMinute = chest.publicly(240, map.settings().live(), false).latestClue();
        assertThat(safe).filteredOn(tile -> atLastMinute.fits(map, tile)).hasSizeBetween(1, FEW);
        assertThat(left).containsExactly(chest.at());
    }

    /** Follows the words themselves, as a viewer would. */
    private static void checkWords(TileMap map, Pos chest, String text) {
        Matcher paces = PACES.matcher(text);
        Matcher bearing = BEARING.matcher(text);
        if (paces.matches()) {
            Pos spot = place(map, paces.group(1))
                    .plus(number(paces.group(4)) * sign(paces.group(5)), number(paces.group(2)) * sign(paces.group(3)));
            assertThat(Math.hypot(spot.x() - chest.x(), spot.y() - chest.y()))
                    .as(text)
                    .isLessThanOrEqualTo(number(paces.group(6)));
        } else if (bearing.find() && (bearing.group(1) != null || bearing.group(2) != null)) {
            Pos from = place(map, bearing.group(3));
            assertThat(sign(bearing.group(1))).as(text).isIn(0, Integer.signum(chest.y() - from.y()));
            assertThat(sign(bearing.group(2))).as(text).isIn(0, Integer.signum(chest.x() - from.x()));
        }
    }

    private static Pos place(TileMap map, String name) {
        if (name.endsWith(" corner")) {
            return new Pos(name.contains("west") ? 0 : map.width() - 1, name.contains("north") ? 0 : map.height() - 1);
        }
        List<Pos> named = map.features().stream()
                .filter(placed -> placed.feature() instanceof Feature.Landmark mark
                        && mark.name().equals(name))
                .map(Placed::at)
                .toList();
        assertThat(named).as(name).hasSize(name.equals("the start") ? 0 : 1);
        return named.isEmpty() ? map.start() : named.get(0);
    }

    private static int sign(String way) {
        return way == null ? 0 : Set.of("north", "west").contains(way) ? -1 : 1;
    }

    private static int number(String digits) {
        return digits == null || digits.isEmpty() ? 0 : Integer.parseInt(digits);
    }

    private static Set<Pos> safeTiles(TileMap map) {
        Set<Pos> reached = new HashSet<>();
        Deque<Pos> open = new ArrayDeque<>(List.of(map.start()));
        while (!open.isEmpty()) {
            Pos tile = open.remove();
            if (map.cost(tile) != TileMap.BLOCKED && reached.add(tile)) {
                Direction.ALL.forEach(way -> open.add(tile.step(way)));
            }
        }
        Area bounds = map.settings().live().bounds();
        reached.removeIf(tile -> map.feature(tile) != null
                || (bounds != null && !bounds.contains(tile))
                || Math.hypot(tile.x() - map.start().x(), tile.y() - map.start().y()) <= 3);
        return reached;
    }

    /** Noise with pockets, bounds now and then, and no landmarks or ones that share names. */
    private static TileMap roughMap(Dice dice) {
        int width = dice.between(5, 36);
        int height = dice.between(1, 26);
        int walls = dice.between(0, 40);
        Area bounds = Area.spanning(anyTile(dice, width, height), anyTile(dice, width, height));
        LiveSettings live = LiveSettings.DEFAULT.with(LiveSettings.BOUNDS, dice.chance(25) ? bounds : null);
        return TileMap.blank(width, height, Settings.named("Rough"), Palette.DEFAULT)
                .with(Settings.LIVE, live)
                .edit(draft -> {
                    for (int i = 0; i < width * height; i++) {
                        Terrain ground = dice.chance(20) ? dice.pick(Terrain.BUILT_IN) : Terrain.PATH;
                        draft.terrain(i % width, i / width, dice.chance(walls) ? Terrain.WALL : ground);
                    }
                    for (int i = dice.between(-4, 8); i > 0; i--) {
                        String name = dice.pick(List.of("the well", "the mill", "the inn", "the oak", ""));
                        draft.place(anyTile(dice, width, height), new Feature.Landmark(name, "wood"));
                    }
                    draft.place(anyTile(dice, width, height), new Feature.Treasure());
                    draft.start(anyTile(dice, width, height));
                });
    }

    private static Pos anyTile(Dice dice, int width, int height) {
        return new Pos(dice.below(width), dice.below(height));
    }
}
