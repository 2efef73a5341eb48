package koban.live.clues;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import koban.geometry.Pos;
import koban.live.ground.Walks;
import koban.live.text.ChatText;
import koban.map.Feature;
import koban.map.Terrain;
import koban.map.TileMap;

/** What the things around a tile are made of. */
final class Materials {
    /** How close "near" is, in tiles. */
    private static final int NEAR = 2;

    private Materials() {}

    static List<String> near(TileMap map, Pos tile) {
        List<String> asTyped = new ArrayList<>();
        for (int y = tile.y() - NEAR; y <= tile.y() + NEAR; y++) {
            for (int x = tile.x() - NEAR; x <= tile.x() + NEAR; x++) {
                if (map.area().contains(x, y) && Walks.within(tile, new Pos(x, y), NEAR)) {
                    addOnce(asTyped, of(map.terrain(x, y)));
                    if (map.feature(x, y) instanceof Feature.Landmark landmark) {
                        addOnce(asTyped, landmark.material());
                    }
                }
            }
        }
        List<String> materials = new ArrayList<>();
        asTyped.forEach(name -> addOnce(materials, ChatText.phrase(name).toLowerCase(Locale.ROOT)));
        return materials;
    }

    private static void addOnce(List<String> materials, String name) {
        if (!name.isEmpty() && !materials.contains(name)) {
            materials.add(name);
        }
    }

    private static String of(Terrain terrain) {
        if (!terrain.material().isEmpty()) {
            return terrain.material();
        }
        return switch (terrain.look()) {
            case PATH, GRASS -> "";
            case SAND -> "sand";
            case FOREST -> "trees";
            case SWAMP -> "mud";
            case HILLS -> "hills";
            case WATER -> "water";
            case WALL -> "stone";
        };
    }
}
