package koban.editor.controls;

import java.awt.Component;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import javax.swing.DefaultListCellRenderer;
import javax.swing.JComboBox;
import javax.swing.JList;
import koban.board.art.Art;
import koban.board.art.Sprite;
import koban.map.Terrain;
import koban.map.TileMap;
import org.jspecify.annotations.Nullable;

/** A drop-down list of terrains with their swatches. */
public final class TerrainBox extends JComboBox<Terrain> {
    private String none = "";
    private Function<Terrain, Sprite> swatch = Art::terrain;

    public TerrainBox(List<Terrain> terrains, Terrain first) {
        super(terrains.toArray(Terrain[]::new));
        setSelectedItem(first);
        setPrototypeDisplayValue(first);
        setKeySelectionManager((letter, model) -> IntStream.rangeClosed(1, terrains.size())
                .map(ahead -> (getSelectedIndex() + ahead) % terrains.size())
                .filter(index -> terrains.get(index).name().regionMatches(true, 0, String.valueOf(letter), 0, 1))
                .findFirst()
                .orElse(-1));
        setRenderer(new DefaultListCellRenderer() {
            @Override
            public Component getListCellRendererComponent(
                    JList<?> list, @Nullable Object value, int index, boolean selected, boolean focused) {
                super.getListCellRendererComponent(list, value, index, selected, focused);
                if (value instanceof Terrain terrain) {
                    setText(terrain.name());
                    setIcon(swatch.apply(terrain).icon(18));
                } else {
                    setText(none);
                }
                return this;
            }
        });
    }

    /** With a first choice of no terrain, under these words. */
    public static TerrainBox orNone(List<Terrain> terrains, String none) {
        TerrainBox box = new TerrainBox(terrains, terrains.get(0));
        box.none = none;
        box.insertItemAt(null, 0);
        box.setMaximumRowCount(12);
        return box;
    }

    public TerrainBox picturedAsOn(TileMap map) {
        swatch = terrain -> Art.terrain(map, terrain);
        return this;
    }

    public Terrain terrain() {
        return getItemAt(getSelectedIndex());
    }
}
