package koban.editor.canvas;

import java.util.Collection;
import java.util.EnumSet;
import java.util.Set;
import koban.board.Layer;
import koban.board.Scene;
import koban.map.TileMap;

/** What the designer can turn on and off on the board. */
public enum ViewSwitch {
    GRID("Grid", "ctrl G"),
    COSTS("Cost numbers", "N"),
    HEAT("Cost heat map", "H"),
    PLAYER_VIEW("What the player sees", "U");

    private final String title;
    private final String key;

    ViewSwitch(String title, String key) {
        this.title = title;
        this.key = key;
    }

    public String title() {
        return title;
    }

    public String key() {
        return key;
    }

    /** The map as the board shows it while these switches are on. */
    public static Scene scene(TileMap map, Collection<ViewSwitch> on) {
        return on.contains(PLAYER_VIEW) ? Scene.atStart(map) : Scene.withSpoilers(map);
    }

    public static Set<Layer> layers(Collection<ViewSwitch> on) {
        Set<Layer> layers = EnumSet.of(Layer.FEATURES);
        if (on.contains(COSTS)) {
            layers.add(Layer.COSTS);
        }
        if (on.contains(HEAT)) {
            layers.add(Layer.HEAT);
        }
        if (on.contains(GRID)) {
            layers.add(Layer.GRID);
        }
        return layers;
    }
}
