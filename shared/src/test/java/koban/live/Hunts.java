package koban.live;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import koban.fields.Field;
import koban.fields.Range;
import koban.format.MapFile;
import koban.format.UnreadableMapException;
import koban.geometry.Area;
import koban.geometry.Pos;
import koban.live.ground.HidingGround;
import koban.map.LiveSettings;
import koban.map.Settings;
import koban.map.TestMaps;
import koban.map.TileMap;

/** A hunt that a test plays by typing in its chat. */
public final class Hunts {
    private final CommandSyntax syntax;
    final List<HuntEvent> events = new ArrayList<>();
    private final List<Order> orders = new ArrayList<>();
    LiveHunt hunt;

    Hunts(TileMap map, long seed) {
        syntax = CommandSyntax.of(map);
        hunt = LiveHunt.idle(HidingGround.of(map), seed);
    }

    /** A running hunt with the default ranges and one chest, on a tile of the test's choice. */
    static Hunts withChestAt(int x, int y, String... rows) {
        return new Hunts(oneChestAt(new Pos(x, y), 2, TestMaps.draw(rows)), 1).type("host", "treasure");
    }

    public static TileMap oneChestAt(Pos tile, int speed, TileMap map) {
        LiveSettings live = new LiveSettings(
                new Range(1, 1),
                new Area(tile.x(), tile.y(), 1, 1),
                30,
                300,
                3,
                8,
                speed,
                "!lw",
                List.of(new LiveSettings.LootRow("diamond", new Range(2, 2), 1)),
                0);
        return map.with(Settings.LIVE, live);
    }

    static TileMap town() {
        try {
            return MapFile.read(Path.of("../maps/town.yaml")).map();
        } catch (UnreadableMapException e) {
            throw new AssertionError(e);
        }
    }

    static <T> TileMap with(TileMap map, Field<LiveSettings, T> setting, T value) {
        return map.with(Settings.LIVE, map.settings().live().with(setting, value));
    }

    /** Queues a command for the next tick. Only {@code host} is a moderator. */
    Hunts type(String name, String command) {
        Viewer viewer = Viewer.Origin.LOCAL.viewer(name, name);
        orders.add(new Order(
                viewer, name.equals("host"), syntax.parse("!lw " + command).orElseThrow()));
        return this;
    }

    Hunts ticks(int count) {
        for (int i = 0; i < count; i++) {
            LiveHunt.Tick tick = hunt.tick(orders);
            orders.clear();
            hunt = tick.next();
            events.addAll(tick.events());
        }
        return this;
    }

    Hunts seconds(int count) {
        return ticks(count * LiveHunt.TICKS_PER_SECOND);
    }

    HuntView view() {
        return hunt.view();
    }

    Pos tileOfFirstVillager() {
        return view().villagers().get(0).tile();
    }

    <E extends HuntEvent> List<E> events(Class<E> kind) {
        return events.stream().filter(kind::isInstance).map(kind::cast).toList();
    }
}
