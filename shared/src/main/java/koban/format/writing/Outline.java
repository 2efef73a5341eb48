package koban.format.writing;

import java.util.ArrayList;
import java.util.List;
import koban.fields.Range;
import koban.format.writing.Value.Group;
import koban.format.writing.Value.Member;
import koban.geometry.Area;
import koban.geometry.Pos;
import koban.map.Feature;
import koban.map.LiveSettings;
import koban.map.Look;
import koban.map.Odds;
import koban.map.Palette;
import koban.map.Placed;
import koban.map.Settings;
import koban.map.Terrain;
import koban.map.TileMap;
import org.jspecify.annotations.Nullable;

/** A map as the keys of its file, in canonical order. */
final class Outline {
    private final List<Member> keys = new ArrayList<>();

    private Outline() {}

    /** The implied name is what a typed file without one would be called; null for the canonical form. */
    static Group of(TileMap map, @Nullable String impliedName) {
        Settings settings = map.settings();
        Settings usual = Settings.named("");
        Outline out = new Outline();
        out.add("koban", number(Canonical.VERSION), impliedName != null);
        out.add("name", new Value.Text(settings.name()), settings.name().equals(impliedName));
        out.text("author", settings.author());
        out.text("description", settings.description());
        out.number("danger", settings.danger(), usual.danger());
        out.number("wealth", settings.wealth(), usual.wealth());
        out.number("floor", settings.floor(), usual.floor());
        out.add("start", position(map.start()), map.start().equals(Pos.ORIGIN));
        out.number("energy", settings.energy(), usual.energy());
        out.number("maxEnergy", settings.maxEnergy(), Settings.defaultMaxEnergy(settings.energy()));
        out.number("hp", settings.hp(), usual.hp());
        out.number("chakra", settings.chakra(), usual.chakra());
        out.add("timer", settings.timer() == null ? null : number(settings.timer()), false);
        out.add("sight", settings.sight() == null ? null : number(settings.sight()), false);
        out.add("warmth", numbers(settings.warmth()), settings.warmth().equals(usual.warmth()));
        out.number("exchange", settings.exchange(), usual.exchange());
        out.group("odds", odds(settings.odds()));
        out.add("next", settings.next() == null ? null : new Value.Text(settings.next()), false);
        out.group("terrain", terrains(map.palette()));
        out.ground(map);
        List<Placed> features = map.features();
        out.add("features", new Value.Features(features), features.isEmpty());
        out.group("live", live(settings.live()));
        return out.asGroup(true);
    }

    static Group of(Placed placed) {
        Feature feature = placed.feature();
        Outline out = new Outline();
        out.add("type", new Value.Word(feature.type()), false);
        out.add("at", position(placed.at()), false);
        if (feature instanceof Feature.Bonus bonus) {
            out.number("energy", bonus.energy(), 0);
            out.number("ryo", bonus.ryo(), 0);
            out.flag("hidden", bonus.hidden(), true);
        } else if (feature instanceof Feature.Penalty penalty) {
            out.number("energy", penalty.energy(), 0);
            out.number("ryo", penalty.ryo(), 0);
            out.flag("toStart", penalty.toStart(), false);
            out.flag("hidden", penalty.hidden(), true);
        } else if (feature instanceof Feature.Chest chest) {
            out.add("kind", new Value.Word(chest.locked() ? "locked" : "any"), !chest.locked());
        } else if (feature instanceof Feature.Landmark landmark) {
            out.text("name", landmark.name());
            out.text("material", landmark.material());
        } else if (feature instanceof Feature.Sign sign) {
            out.text("text", sign.text());
        }
        return out.asGroup(false);
    }

    private void ground(TileMap map) {
        boolean hasCosts = false;
        boolean allPath = true;
        for (int y = 0; y < map.height() && (allPath || !hasCosts); y++) {
            for (int x = 0; x < map.width(); x++) {
                hasCosts |= map.ownCost(x, y) != TileMap.TERRAIN_COST;
                allPath &= map.terrainIndex(x, y) == 0;
            }
        }
        add("grid", new Value.Tiles(map, false), allPath && hasCosts);
        add("costs", new Value.Tiles(map, true), !hasCosts);
    }

    private static Group odds(Odds odds) {
        Odds usual = Odds.DEFAULT;
        boolean usualDie = odds.trap() == usual.trap() && odds.piece() == usual.piece();
        Outline out = new Outline();
        out.add("trap", number(odds.trap()), usualDie);
        out.add("nothing", number(odds.nothing()), usualDie);
        out.add("piece", number(odds.piece()), usualDie);
        out.number("ruin", odds.ruin(), usual.ruin());
        out.number("huntBoost", odds.huntBoost(), usual.huntBoost());
        return out.asGroup(false);
    }

    private static Group terrains(Palette palette) {
        Outline out = new Outline();
        for (int i = 0; i < palette.all().size(); i++) {
            Terrain terrain = palette.all().get(i);
            out.group(terrain.name(), terrain(terrain, i < Terrain.BUILT_IN.size() ? Terrain.BUILT_IN.get(i) : null));
        }
        out.keys.sort((a, b) -> a.name().compareTo(b.name()));
        return out.asGroup(true);
    }

    private static Group terrain(Terrain terrain, @Nullable Terrain builtIn) {
        Terrain base = builtIn == null ? Terrain.PATH : builtIn;
        Look usualLook = builtIn == null && terrain.blocked() ? Look.WALL : base.look();
        Integer color = terrain.color();
        Outline out = new Outline();
        out.add(
                "symbol",
                new Value.Word(Quoting.quoted(Character.toString(terrain.symbol()))),
                builtIn != null && terrain.symbol() == builtIn.symbol());
        // A wall is opened by giving it a cost, so that cost is never implied.
        out.add(
                "cost",
                terrain.blocked() ? null : number(terrain.cost()),
                !base.blocked() && terrain.cost() == base.cost());
        out.flag("blocked", terrain.blocked(), base.blocked() && terrain.blocked());
        out.add("look", new Value.Word(terrain.look().id()), terrain.look() == usualLook);
        out.add("color", color == null ? null : new Value.Text(hex(color)), false);
        out.text("material", terrain.material());
        return out.asGroup(false);
    }

    private static String hex(int color) {
        return "#" + Integer.toHexString(0x1000000 | color).substring(1);
    }

    private static Group live(LiveSettings live) {
        LiveSettings usual = LiveSettings.DEFAULT;
        Area area = live.bounds();
        Outline out = new Outline();
        out.add("chests", range(live.chests()), ends(live.chests()).equals(ends(usual.chests())));
        out.add(
                "bounds",
                area == null ? null : numbers(List.of(area.x(), area.y(), area.width(), area.height())),
                false);
        out.number("clueEvery", live.clueEvery(), usual.clueEvery());
        out.number("timeLimit", live.timeLimit(), usual.timeLimit());
        out.number("claimRadius", live.claimRadius(), usual.claimRadius());
        out.number("beaconRange", live.beaconRange(), usual.beaconRange());
        out.number("speed", live.speed(), usual.speed());
        out.add("prefix", new Value.Text(live.prefix()), live.prefix().equals(usual.prefix()));
        List<Value> loot = new ArrayList<>();
        for (LiveSettings.LootRow row : live.loot()) {
            Outline entry = new Outline();
            entry.text("item", row.item());
            entry.add("count", range(row.count()), false);
            entry.add("weight", number(row.weight()), false);
            loot.add(entry.asGroup(false));
        }
        out.add("loot", new Value.Items(loot, true), live.loot().equals(usual.loot()));
        return out.asGroup(true);
    }

    private static Value position(Pos at) {
        return numbers(List.of(at.x(), at.y()));
    }

    private static Value range(Range range) {
        return numbers(ends(range));
    }

    private static List<Integer> ends(Range range) {
        return List.of(range.min(), range.max());
    }

    private static Value numbers(List<Integer> numbers) {
        List<Value> items = new ArrayList<>(numbers.size());
        for (int number : numbers) {
            items.add(number(number));
        }
        return new Value.Items(items, false);
    }

    private static Value number(int number) {
        return new Value.Word(Integer.toString(number));
    }

    private void number(String name, int value, int usual) {
        add(name, number(value), value == usual);
    }

    private void flag(String name, boolean value, boolean usual) {
        add(name, new Value.Word(Boolean.toString(value)), value == usual);
    }

    private void text(String name, String value) {
        add(name, new Value.Text(value), value.isEmpty());
    }

    private void group(String name, Group group) {
        add(name, group, group.stated().isEmpty());
    }

    private void add(String name, @Nullable Value value, boolean implied) {
        keys.add(new Member(name, value, implied));
    }

    private Group asGroup(boolean block) {
        return new Group(keys, block);
    }
}
