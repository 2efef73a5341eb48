package koban.analysis.solver;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import koban.format.MapYaml;
import koban.format.UnreadableMapException;
import koban.map.Settings;
import koban.map.TileMap;

/** Maps whose energy is exactly the least that wins. Rich ones pay well for a detour, and lean ones barely do. */
final class CertifiedCases {
    private CertifiedCases() {}

    static List<TileMap> all() {
        List<TileMap> maps = new ArrayList<>();
        for (String kind : List.of("lean", "rich")) {
            for (int side = 16; side <= 64; side *= 2) {
                for (int number = 1; number <= 4; number++) {
                    maps.add(named(kind + "-" + side + "-" + number));
                }
            }
        }
        return maps;
    }

    static TileMap named(String name) {
        try (InputStream file = CertifiedCases.class.getResourceAsStream("cases/" + name + ".yaml")) {
            return MapYaml.read(new String(file.readAllBytes(), StandardCharsets.UTF_8), name);
        } catch (IOException | UnreadableMapException e) {
            throw new AssertionError(e);
        }
    }

    static TileMap oneShort(TileMap map) {
        return map.with(Settings.ENERGY, map.settings().energy() - 1);
    }
}
