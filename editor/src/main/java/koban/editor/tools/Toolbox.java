package koban.editor.tools;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import koban.editor.document.EditState;
import koban.editor.document.Region;
import koban.editor.operations.Block;
import koban.editor.operations.Paint;
import koban.geometry.Pos;
import koban.map.Feature;
import koban.map.Terrain;
import koban.map.TileMap;
import org.jspecify.annotations.Nullable;

/** What the designer has in hand: a tool, a paint and options, or a block to paste. It turns a press into a gesture. */
public final class Toolbox {
    private final List<Runnable> listeners = new ArrayList<>();
    private final SplittableRandom scatterSeeds = new SplittableRandom(1);
    private Tool tool = Tool.BRUSH;
    private Paint paint = new Paint.Ground(Terrain.FOREST);
    private int cost = 7;
    private ToolOptions options = ToolOptions.DEFAULT;
    private @Nullable Block block;
    private @Nullable Pos lastTile;

    /** The tile of a portal that waits for a second click, on where it leads. */
    private @Nullable Pos aiming;

    public Tool tool() {
        return tool;
    }

    public Paint paint() {
        return paint;
    }

    /** The cost that the cost brush had last. */
    public int cost() {
        return cost;
    }

    public ToolOptions options() {
        return options;
    }

    /** The block that the next click pastes. */
    public @Nullable Block block() {
        return block;
    }

    /** How to use what is in hand, in a line. */
    public String hint() {
        if (block != null) {
            return "Click to paste; X and Y flip, Z rotates, Escape drops it";
        } else if (portalInHand() != null) {
            return "Click the portal's tile, then where it leads; Shift adds the way back";
        }
        return tool.usesPaint() && placesOne()
                ? "Click to place it, or drag one that is there; right click picks"
                : tool.hint();
    }

    public void choose(Tool chosen) {
        tool = chosen;
        hold(null);
    }

    /** Takes a paint, and with it the brush where the tool in hand would not suit. */
    public void choose(Paint chosen) {
        boolean turnsToPlacing = isPlaced(chosen) && !isPlaced(paint) && tool != Tool.SCATTER;
        paint = chosen;
        if (chosen instanceof Paint.Cost own) {
            cost = own.cost();
        }
        choose(tool.usesPaint() && !turnsToPlacing ? tool : Tool.BRUSH);
    }

    /** Changes the paint and keeps the tool. */
    public void retouch(Paint changed) {
        paint = changed;
        changed();
    }

    public void setOptions(ToolOptions changed) {
        options = changed;
        changed();
    }

    /** The width of the tool in hand. */
    public int size() {
        return options.sizeOf(tool);
    }

    public void setSize(int tiles) {
        setOptions(options.withSize(tool, tiles));
    }

    public void hold(@Nullable Block held) {
        block = held;
        aiming = null;
        changed();
    }

    /** Takes the topmost thing on a tile as the paint. */
    public void pick(TileMap map, Pos tile) {
        Feature feature = map.feature(tile);
        int ownCost = map.ownCost(tile.x(), tile.y());
        if (feature != null) {
            choose(new Paint.Place(feature, map.art(tile.x(), tile.y())));
        } else if (ownCost != TileMap.TERRAIN_COST) {
            choose(new Paint.Cost(ownCost));
        } else {
            choose(new Paint.Ground(map.terrain(tile.x(), tile.y())));
        }
    }

    /** Keeps the paint to a terrain that the map in front has. */
    void suit(TileMap map) {
        if (paint instanceof Paint.Ground ground) {
            Terrain own = map.palette()
                    .named(ground.terrain().name())
                    .orElse(map.palette().all().get(0));
            if (!own.equals(ground.terrain())) {
                paint = new Paint.Ground(own);
                changed();
            }
        }
    }

    public void onChange(Runnable listener) {
        listeners.add(listener);
    }

    /** The tiles about the origin that a press would touch. */
    Region tip() {
        boolean single = !tool.usesSize() || (tool != Tool.ERASER && placesOne());
        return Shapes.tip(single ? 1 : size());
    }

    /** What the board shows before the button goes down: the block to paste, the portal to aim, or the brush's first dab. */
    EditState hover(EditState state, Pos at, Modifiers keys) {
        if (block != null || aiming != null) {
            return press(state, at, keys).proposer().at(at, keys);
        }
        boolean occupied = state.map().area().contains(at) && state.map().feature(at) != null;
        if (tool != Tool.BRUSH || (placesOne() && occupied)) {
            return state;
        }
        return state.withMap(press(state, at, keys).proposer().at(at, keys).map());
    }

    /** Begins a gesture; the tile may be off the map. */
    Gesture press(EditState state, Pos at, Modifiers keys) {
        ArrangeGestures arranging = new ArrangeGestures(state);
        if (block != null) {
            return arranging.paste(block);
        }
        Feature under = state.map().area().contains(at) ? state.map().feature(at) : null;
        Paint.Place portal = portalInHand();
        if (portal != null && aiming != null) {
            return arranging.aimPortal(aiming, portal.art());
        } else if (portal != null && !(under instanceof Feature.Portal)) {
            return state.map().area().contains(at)
                    ? arranging.aimPortal(at, portal.art())
                    : new Gesture("Nothing", (tile, held) -> state);
        }
        if (tool.usesPaint() && placesOne()) {
            return under != null && under.type().equals(paint.name())
                    ? arranging.moveFeature(at, under)
                    : arranging.place(paint);
        }
        PaintGestures drawing = new PaintGestures(state, paint, options);
        Pos from = keys.shift() && lastTile != null ? lastTile : at;
        boolean inSelection = keys.equals(Modifiers.NONE) && state.selection().contains(at);
        return switch (tool) {
            case BRUSH -> drawing.stroke("Paint", from);
            case ERASER -> new PaintGestures(state, eraserFor(state.map(), at), options).stroke("Erase", from);
            case FILL -> drawing.fill();
            case LINE -> drawing.line(at);
            case RECTANGLE -> drawing.shape("Rectangle of", at, Region::of);
            case ELLIPSE -> drawing.shape("Ellipse of", at, Shapes::ellipse);
            case SCATTER -> drawing.scatter(from, scatterSeeds.nextLong());
            case PICK -> new Gesture("Pick", (tile, held) -> state.choosing(tile));
            case MOVE -> inSelection ? arranging.moveSelection(at) : grab(arranging, at, under, keys);
            case SELECT -> inSelection ? arranging.moveSelection(at) : arranging.rectangle(at, keys);
            case WAND -> arranging.wand(keys);
            case SAME_TERRAIN -> arranging.sameTerrain(keys);
        };
    }

    /** Whether a release leaves a portal still to be aimed, so that there is nothing to commit yet. */
    boolean awaitsTarget(TileMap map, Pos pressed, Pos released) {
        boolean waits = portalInHand() != null
                && map.area().contains(released)
                && released.equals(aiming == null ? pressed : aiming);
        aiming = waits ? released : null;
        return waits;
    }

    boolean isAiming() {
        return aiming != null;
    }

    void stopAiming() {
        aiming = null;
    }

    private Paint.@Nullable Place portalInHand() {
        return block == null
                        && tool.usesPaint()
                        && paint instanceof Paint.Place place
                        && place.feature() instanceof Feature.Portal
                ? place
                : null;
    }

    /** Hears that a gesture was committed on a tile. */
    void released(TileMap map, Pos at) {
        lastTile = at;
        if (block != null) {
            choose(Tool.SELECT);
        } else if (tool == Tool.PICK && map.area().contains(at)) {
            pick(map, at);
        }
    }

    /** On another map, or one of another size, a line from the last tile would come from nowhere. */
    void forgetLastTile() {
        lastTile = null;
    }

    private static Gesture grab(ArrangeGestures arranging, Pos at, @Nullable Feature under, Modifiers keys) {
        if (!keys.equals(Modifiers.NONE)) {
            return arranging.rectangle(at, keys);
        }
        if (under != null) {
            return arranging.moveFeature(at, under);
        }
        return at.equals(arranging.base().map().start())
                ? arranging.place(new Paint.Start())
                : arranging.moveLanding(at).orElseGet(() -> arranging.rectangle(at, keys));
    }

    private static Paint eraserFor(TileMap map, Pos at) {
        if (!map.area().contains(at)) {
            return Paint.CLEAR;
        }
        if (map.feature(at) != null) {
            return new Paint.NoFeature();
        }
        return map.ownCost(at.x(), at.y()) == TileMap.TERRAIN_COST ? Paint.CLEAR : new Paint.Cost(TileMap.TERRAIN_COST);
    }

    /** The brush places features one by one; any tool does so with the start, the treasure and a portal. */
    private boolean placesOne() {
        return paint instanceof Paint.Start
                || (paint instanceof Paint.Place place
                        && (tool == Tool.BRUSH
                                || place.feature() instanceof Feature.Treasure
                                || place.feature() instanceof Feature.Portal));
    }

    private static boolean isPlaced(Paint paint) {
        return paint instanceof Paint.Start || paint instanceof Paint.Place;
    }

    private void changed() {
        listeners.forEach(Runnable::run);
    }
}
