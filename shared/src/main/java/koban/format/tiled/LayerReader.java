package koban.format.tiled;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import koban.format.UnreadableMapException;
import koban.format.text.Words;
import koban.format.tiled.TiledLayer.Traits;
import koban.geometry.Pos;
import koban.map.Settings;

/** Reads the layers of a Tiled map out of their groups. */
final class LayerReader {
    private static final List<String> KINDS = List.of("group", "imagelayer", "layer", "objectgroup");

    private final LayerData data = new LayerData();
    private final List<TiledLayer> layers = new ArrayList<>();
    private final Path file;
    private final Element root;
    private final Project project;
    private final TiledObjectReader objects;
    private final TiledTile.CellSize cell;
    private final Notes notes;

    LayerReader(
            Path file, Element root, Project project, TiledObjectReader objects, TiledTile.CellSize cell, Notes notes) {
        this.file = file;
        this.root = root;
        this.project = project;
        this.objects = objects;
        this.cell = cell;
        this.notes = notes;
    }

    /** From the bottom one up. */
    List<TiledLayer> read() throws UnreadableMapException {
        read(root, Traits.OF_THE_MAP);
        return layers;
    }

    /** The whole cells of a layer's offset, by which its walls move with its art. */
    static Pos shiftOf(Traits traits, TiledTile.CellSize cell) {
        return new Pos(
                Figure.cell(Math.rint(traits.offsetX() / cell.width())),
                Figure.cell(Math.rint(traits.offsetY() / cell.height())));
    }

    private void read(Element group, Traits outer) throws UnreadableMapException {
        for (Element layer : group.children) {
            if (layer.name.equals("group")) {
                read(layer, traitsOf(layer, outer));
            } else if (KINDS.contains(layer.name)) {
                Traits traits = traitsOf(layer, outer);
                List<TiledObject> things = new ArrayList<>();
                for (Element object : layer.all("object")) {
                    // An export shows its backdrop as an object, but the map's property is what comes back.
                    if (!object.type().equals(Settings.BACKDROP.key()) || !TiledMap.isExported(root)) {
                        things.add(objects.read(object, traits.offsetX(), traits.offsetY()));
                    }
                }
                TilePicture.Image image = TilePicture.Image.of(layer, file);
                layers.add(new TiledLayer(
                        layer,
                        traits,
                        layer.name.equals("layer") ? data.read(layer, root, shiftOf(traits, cell)) : List.of(),
                        things,
                        image == null ? null : TilePicture.whole(image)));
            }
        }
    }

    /** Its properties go before its name, and both before its group's. */
    private Traits traitsOf(Element layer, Traits group) throws UnreadableMapException {
        String name = layer.get("name", "");
        List<String> names = new ArrayList<>(group.names());
        names.add(name);
        Properties properties = project.propertiesOf(layer, "a layer");
        Blocking said = Blocking.of(properties, layer.type());
        if (said == Blocking.UNSAID) {
            properties.noteIdleClass(layer.type());
        }
        properties.noteUnread();
        Blocking named = Blocking.ofLayerNamed(name);
        Blocking blocking = said != Blocking.UNSAID ? said : named != Blocking.UNSAID ? named : group.blocking();
        if (!layer.get("mode", "normal").equals("normal")) {
            notes.aside(layer, "the blend mode of the layer " + Words.quoted(name) + " was left out");
        }
        // Before version 0.15, Tiled placed an image by x and y.
        boolean image = layer.name.equals("imagelayer");
        return new Traits(
                names,
                blocking,
                Blocking.isCollision(layer.type())
                        || (named == Blocking.UNSAID ? group.marks() : named == Blocking.WALL),
                group.hidden() || layer.isHidden(),
                group.offsetX() + layer.number("offsetx", image ? layer.number("x", 0) : 0),
                group.offsetY() + layer.number("offsety", image ? layer.number("y", 0) : 0),
                group.opacity() * layer.number("opacity", 1),
                multiplied(group.tint(), Objects.requireNonNullElse(layer.colour("tintcolor"), 0xffffffff)));
    }

    private static int multiplied(int one, int other) {
        int product = 0;
        for (int shift = 0; shift < Integer.SIZE; shift += 8) {
            product |= Math.round((one >> shift & 255) * (other >> shift & 255) / 255f) << shift;
        }
        return product;
    }
}
