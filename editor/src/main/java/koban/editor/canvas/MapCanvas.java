package koban.editor.canvas;

import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.UnaryOperator;
import javax.swing.JComponent;
import javax.swing.JPanel;
import koban.board.BoardRenderer;
import koban.board.Camera;
import koban.board.Layer;
import koban.board.Overlay;
import koban.board.Scene;
import koban.board.widgets.On;
import koban.editor.document.MapDocument;
import koban.editor.document.OpenDocuments;
import koban.editor.operations.Paint;
import koban.editor.tools.ToolRunner;
import koban.editor.tools.Toolbox;
import koban.geometry.Pos;
import koban.map.TileMap;
import org.jspecify.annotations.Nullable;

/** The board of the document in front, with the tool's preview and every overlay. */
public final class MapCanvas extends JPanel {
    private static final double READABLE_TILE = 24;

    private final OpenDocuments documents;
    private final Toolbox toolbox;
    private final ToolRunner tools;
    private final BoardRenderer renderer = new BoardRenderer(this);
    private final Cameras cameras = new Cameras(this);
    private final Set<ViewSwitch> switches = EnumSet.of(ViewSwitch.COSTS);
    private final List<BiConsumer<Graphics2D, Camera>> overlays = new ArrayList<>();
    private final List<Runnable> listeners = new ArrayList<>();
    private @Nullable Camera heldStill;

    public MapCanvas(OpenDocuments documents, Toolbox toolbox, ToolRunner tools) {
        this.documents = documents;
        this.toolbox = toolbox;
        this.tools = tools;
        setName("board");
        getAccessibleContext().setAccessibleName("Map");
        setFocusable(true);
        setMinimumSize(new Dimension(200, 150));
        tools.onChange(this::changed);
        documents.onChange(this::changed);
        On.resize(this, this::changed);
        new CanvasInput(this, documents, toolbox, tools).install();
    }

    /** In mid-drag the map stays under the mouse, even if a panel beside the board changes its size. */
    public Camera camera() {
        Camera camera = heldStill == null ? cameras.of(documents.front()) : heldStill;
        heldStill = tools.pressed() == null ? null : camera;
        return camera;
    }

    /** Null for a document that is fitted to the window. */
    public @Nullable Viewpoint viewpoint(MapDocument document) {
        return cameras.viewpoint(document);
    }

    public void restore(MapDocument document, Viewpoint viewpoint) {
        cameras.restore(document, viewpoint);
    }

    /** A new minimap that follows and steers this board. */
    public JComponent minimap() {
        return new Minimap(this, documents);
    }

    public void moveCamera(UnaryOperator<Camera> move) {
        cameras.set(documents.front(), move.apply(camera()));
        heldStill = null;
        changed();
    }

    public void fit() {
        cameras.fit(documents.front());
        changed();
    }

    /** Brings a tile into view, large enough to make out. */
    public void reveal(Pos tile) {
        Camera camera = camera();
        if (camera.tileSize() < READABLE_TILE / 2) {
            moveCamera(old -> old.withTileSize(READABLE_TILE).centeredOn(tile.x(), tile.y()));
        } else if (!getVisibleRect().contains(camera.bounds(tile))) {
            moveCamera(old -> old.following(tile.x(), tile.y()));
        }
    }

    public boolean isOn(ViewSwitch which) {
        return switches.contains(which);
    }

    public void set(ViewSwitch which, boolean on) {
        if (on ? switches.add(which) : switches.remove(which)) {
            changed();
        }
    }

    public void addOverlay(BiConsumer<Graphics2D, Camera> overlay) {
        overlays.add(overlay);
    }

    /** Calls back whenever the board looks different. */
    public void onChange(Runnable listener) {
        listeners.add(listener);
    }

    Scene sceneOf(TileMap map) {
        return isOn(ViewSwitch.PLAYER_VIEW) ? Scene.atStart(map) : Scene.withSpoilers(map);
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        Graphics2D g = (Graphics2D) graphics;
        Camera camera = camera();
        TileMap map = tools.shown().map();
        if (heldStill != null && !camera.equals(camera.resized(this))) {
            super.paintComponent(g);
        }
        renderer.paint(g, sceneOf(map), camera, layers());
        if (!isOn(ViewSwitch.PLAYER_VIEW)) {
            paintApart(g, camera, (own, seen) -> new CanvasMarks(own, seen, new Overlay(own, seen)).guardians(map));
            overlays.forEach(overlay -> paintApart(g, camera, overlay));
        }
        paintApart(g, camera, (own, seen) -> new CanvasMarks(own, seen, new Overlay(own, seen)).tools(tools, toolbox));
    }

    private static void paintApart(Graphics2D g, Camera camera, BiConsumer<Graphics2D, Camera> painter) {
        Graphics2D own = (Graphics2D) g.create();
        painter.accept(own, camera);
        own.dispose();
    }

    private Set<Layer> layers() {
        Set<Layer> layers = EnumSet.of(Layer.FEATURES);
        if (isOn(ViewSwitch.COSTS)
                || (toolbox.paint() instanceof Paint.Cost && toolbox.tool().usesPaint())) {
            layers.add(Layer.COSTS);
        }
        if (isOn(ViewSwitch.HEAT)) {
            layers.add(Layer.HEAT);
        }
        if (isOn(ViewSwitch.PLAYER_VIEW)) {
            layers.add(Layer.OBSTACLES);
        } else if (!isOn(ViewSwitch.BARE_BACKDROP)) {
            layers.add(Layer.TINT);
        }
        if (isOn(ViewSwitch.GRID)) {
            layers.add(Layer.GRID);
        }
        return layers;
    }

    private void changed() {
        if (tools.pressed() == null) {
            heldStill = null;
        }
        repaint();
        listeners.forEach(Runnable::run);
    }
}
