package koban.format.writing;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import koban.fields.Fields;
import koban.fields.Written;
import koban.fields.Written.Entry;
import koban.fields.Written.Group;
import koban.geometry.Pos;
import koban.map.Feature;
import koban.map.FeatureArt;
import koban.map.Palette;
import koban.map.Placed;
import koban.map.Settings;
import koban.map.Terrain;
import koban.map.TileMap;
import org.jspecify.annotations.Nullable;

/** A map as the keys of its file, in canonical order, and the one text that they make. */
public final class Canonical {
    /** The version of the format that is written, and the newest that is read. */
    public static final int VERSION = 1;

    /** In reading order. They stay features until printed, since there may be a hundred thousand. */
    record Features(List<Placed> placed) implements Written {}

    private Canonical() {}

    public static String text(TileMap map) {
        StringBuilder out = new StringBuilder();
        outline(map, null).stated().forEach(key -> Printer.entry(out, key, "").append("\n"));
        return out.toString();
    }

    /** One value on one line. */
    public static String line(Written value) {
        return Printer.flow(value);
    }

    /** The top-level keys: the settings, with the start before the avatar's energy and the tiles before the live hunt. */
    public static List<String> keys() {
        List<String> keys = new ArrayList<>(Settings.FIELDS.keys());
        keys.add(0, "koban");
        keys.add(keys.indexOf(Settings.ENERGY.key()), "start");
        keys.add(keys.indexOf(Settings.ITEMS.key()), "terrain");
        keys.addAll(keys.indexOf(Settings.LIVE.key()), List.of("grid", "costs", "features"));
        return List.copyOf(keys);
    }

    /** The implied name is what a typed file without one would be called; null for the canonical form. */
    static Group outline(TileMap map, @Nullable String impliedName) {
        List<Entry> members =
                new ArrayList<>(Settings.FIELDS.write(map.settings()).entries());
        String name = map.settings().name();
        members.removeIf(member -> member.key().equals(Settings.NAME.key()));
        members.add(new Entry(Settings.NAME.key(), Settings.NAME.type().write(name), name.equals(impliedName)));
        members.add(new Entry("koban", new Written.Bare(VERSION), impliedName != null));
        members.add(new Entry(
                "start", Placed.POSITION.write(map.start()), map.start().equals(Pos.ORIGIN)));
        members.add(unlessEmpty("terrain", terrains(map.palette())));
        members.addAll(ground(map));
        List<Placed> features = map.features();
        members.add(new Entry("features", new Features(features), features.isEmpty()));
        List<String> order = keys();
        members.sort(Comparator.comparingInt(member -> order.indexOf(member.key())));
        return new Group(members, true);
    }

    static Group outline(Placed placed) {
        Feature feature = placed.feature();
        List<Entry> members = new ArrayList<>();
        members.add(new Entry("type", new Written.Bare(feature.type()), false));
        members.add(new Entry("at", Placed.POSITION.write(placed.at()), false));
        members.addAll(written(feature.kind().fields(), feature).entries());
        members.addAll(FeatureArt.FIELDS.write(placed.art()).entries());
        return new Group(members, false);
    }

    private static <F> Written.Group written(Fields<F> fields, Feature feature) {
        return fields.write(fields.cast(feature));
    }

    private static List<Entry> ground(TileMap map) {
        boolean hasCosts = false;
        boolean allPath = true;
        for (int y = 0; y < map.height() && (allPath || !hasCosts); y++) {
            for (int x = 0; x < map.width(); x++) {
                hasCosts |= map.ownCost(x, y) != TileMap.TERRAIN_COST;
                allPath &= map.terrainIndex(x, y) == 0;
            }
        }
        return List.of(
                new Entry("grid", new TileRows(map, false), allPath && hasCosts),
                new Entry("costs", new TileRows(map, true), !hasCosts));
    }

    private static Group terrains(Palette palette) {
        return new Group(
                palette.all().stream()
                        .sorted(Comparator.comparing(Terrain::name))
                        .map(terrain -> unlessEmpty(
                                terrain.name(),
                                new Group(Terrain.FIELDS.write(terrain).entries(), false)))
                        .toList(),
                true);
    }

    private static Entry unlessEmpty(String name, Group group) {
        return new Entry(name, group, group.stated().isEmpty());
    }
}
