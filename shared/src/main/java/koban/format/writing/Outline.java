package koban.format.writing;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import koban.fields.Fields;
import koban.fields.Written;
import koban.format.writing.Value.Group;
import koban.format.writing.Value.Member;
import koban.geometry.Pos;
import koban.map.Feature;
import koban.map.Palette;
import koban.map.Placed;
import koban.map.Settings;
import koban.map.Terrain;
import koban.map.TileMap;
import org.jspecify.annotations.Nullable;

/** A map as the keys of its file, in canonical order. */
final class Outline {
    private Outline() {}

    /** The settings, with the start before the avatar's energy and the tiles before the live hunt. */
    static List<String> keys() {
        List<String> keys = new ArrayList<>(Settings.FIELDS.keys());
        keys.add(0, "koban");
        keys.add(keys.indexOf(Settings.ENERGY.key()), "start");
        keys.addAll(keys.indexOf(Settings.LIVE.key()), List.of("terrain", "grid", "costs", "features"));
        return List.copyOf(keys);
    }

    /** The implied name is what a typed file without one would be called; null for the canonical form. */
    static Group of(TileMap map, @Nullable String impliedName) {
        List<Member> members = members(Settings.FIELDS.write(map.settings()));
        String name = map.settings().name();
        members.removeIf(member -> member.name().equals(Settings.NAME.key()));
        members.add(new Member(Settings.NAME.key(), new Value.Text(name), name.equals(impliedName)));
        members.add(new Member("koban", of(new Written.Bare(Canonical.VERSION)), impliedName != null));
        members.add(new Member(
                "start", of(Placed.POSITION.write(map.start())), map.start().equals(Pos.ORIGIN)));
        members.add(unlessEmpty("terrain", terrains(map.palette())));
        members.addAll(ground(map));
        List<Placed> features = map.features();
        members.add(new Member("features", new Value.Features(features), features.isEmpty()));
        List<String> order = keys();
        members.sort(Comparator.comparingInt(member -> order.indexOf(member.name())));
        return new Group(members, true);
    }

    static Group of(Placed placed) {
        Feature feature = placed.feature();
        List<Member> members = new ArrayList<>();
        members.add(new Member("type", new Value.Word(feature.type()), false));
        members.add(new Member("at", of(Placed.POSITION.write(placed.at())), false));
        members.addAll(members(written(feature.kind().fields(), feature)));
        return new Group(members, false);
    }

    static Value of(Written value) {
        if (value instanceof Written.Group group) {
            return new Group(members(group), group.block());
        }
        if (value instanceof Written.Items list) {
            List<Value> items = new ArrayList<>(list.items().size());
            list.items().forEach(item -> items.add(of(item)));
            return new Value.Items(items, !items.isEmpty() && items.get(0) instanceof Group);
        }
        if (value instanceof Written.Text text) {
            return text.quoted() ? new Value.Word(Quoting.quoted(text.text())) : new Value.Text(text.text());
        }
        return new Value.Word(((Written.Bare) value).value().toString());
    }

    private static <F> Written.Group written(Fields<F> fields, Feature feature) {
        return fields.write(fields.cast(feature));
    }

    private static List<Member> members(Written.Group group) {
        List<Member> members = new ArrayList<>();
        for (Written.Entry entry : group.entries()) {
            members.add(new Member(entry.key(), entry.value() == null ? null : of(entry.value()), entry.implied()));
        }
        return members;
    }

    private static List<Member> ground(TileMap map) {
        boolean hasCosts = false;
        boolean allPath = true;
        for (int y = 0; y < map.height() && (allPath || !hasCosts); y++) {
            for (int x = 0; x < map.width(); x++) {
                hasCosts |= map.ownCost(x, y) != TileMap.TERRAIN_COST;
                allPath &= map.terrainIndex(x, y) == 0;
            }
        }
        return List.of(
                new Member("grid", new Value.Tiles(map, false), allPath && hasCosts),
                new Member("costs", new Value.Tiles(map, true), !hasCosts));
    }

    private static Group terrains(Palette palette) {
        return new Group(
                palette.all().stream()
                        .sorted(Comparator.comparing(Terrain::name))
                        .map(terrain ->
                                unlessEmpty(terrain.name(), new Group(members(Terrain.FIELDS.write(terrain)), false)))
                        .toList(),
                true);
    }

    private static Member unlessEmpty(String name, Group group) {
        return new Member(name, group, group.stated().isEmpty());
    }
}
