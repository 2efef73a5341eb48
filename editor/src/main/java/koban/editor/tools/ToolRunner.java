package koban.editor.tools;

import java.util.function.Consumer;
import koban.editor.document.EditState;
import koban.editor.document.OpenDocuments;
import koban.editor.document.Region;
import koban.editor.operations.EditRefused;
import koban.editor.operations.Paint;
import koban.format.text.Numbers;
import koban.geometry.Area;
import koban.geometry.Pos;
import koban.map.Feature;
import koban.map.TileMap;
import org.jspecify.annotations.Nullable;

/** Carries a gesture from press to release, and knows what the board should show meanwhile. */
public final class ToolRunner {
    private static final int REACH = 128;
    private static final Feature BLANK_SIGN = new Feature.Sign("");

    private final OpenDocuments documents;
    private final Toolbox toolbox;
    private final Consumer<String> tell;
    private EditState base;
    private EditState shown;
    private @Nullable Gesture gesture;
    private @Nullable Pos pressed;
    private @Nullable Pos pointer;
    private Modifiers keys = Modifiers.NONE;
    private @Nullable Consumer<Area> areaWanted;
    private Runnable listener = () -> {};
    private Runnable signListener = () -> {};

    public ToolRunner(OpenDocuments documents, Toolbox toolbox, Consumer<String> tell) {
        this.documents = documents;
        this.toolbox = toolbox;
        this.tell = tell;
        this.base = documents.front().state();
        this.shown = base;
        documents.onChange(this::followDocument);
        documents.onChangeOf(front -> front.map().area(), toolbox::forgetLastTile);
        toolbox.onChange(() -> {
            areaWanted = null;
            if (gesture == null) {
                propose();
            }
        });
    }

    /** The document's state, or what the tool would make of it. */
    public EditState shown() {
        return shown;
    }

    /** The tile under the mouse, which may be off the map. */
    public @Nullable Pos pointer() {
        return pointer;
    }

    /** Where the gesture under way began. */
    public @Nullable Pos pressed() {
        return gesture == null ? null : pressed;
    }

    /** The tiles that the tool is over. */
    public Region tip() {
        Region tip = areaWanted != null || toolbox.block() != null ? Region.of(Pos.ORIGIN) : toolbox.tip();
        return pointer == null
                ? Region.EMPTY
                : tip.moved(pointer.x(), pointer.y()).within(base.map().area());
    }

    /** Sets the one listener, which hears of every change to what is shown. */
    public void onChange(Runnable changed) {
        listener = changed;
    }

    /** Sets the one listener that hears when the brush puts down a sign with no text. */
    public void onBlankSign(Runnable placed) {
        signListener = placed;
    }

    public void point(@Nullable Pos at, Modifiers held) {
        Pos tile = at == null ? null : nearMap(at);
        boolean same = tile != null && tile.equals(pointer) && held.equals(keys);
        if (!same && (tile != null || gesture == null)) {
            pointer = tile;
            keys = held;
            propose();
        }
    }

    public void press(Pos at, Modifiers held) {
        Pos tile = nearMap(at);
        pointer = tile;
        pressed = tile;
        keys = held;
        gesture = areaWanted == null
                ? toolbox.press(base, tile, held)
                : new Gesture("Area", (to, unused) -> base.selecting(Region.of(Area.spanning(tile, to))));
        propose();
    }

    public void release() {
        Gesture finished = gesture;
        Consumer<Area> wanted = areaWanted;
        EditState outcome = shown;
        if (finished == null || pointer == null) {
            return;
        }
        gesture = null;
        if (wanted == null && pressed != null && toolbox.awaitsTarget(base.map(), pressed, pointer)) {
            tell.accept("Now click where it leads; Shift adds the way back.");
        } else if (wanted == null) {
            Pos at = pointer;
            if (outcome.map().equals(base.map()) && toolbox.tool().usesPaint() && isOutsideSelection(at)) {
                tell.accept("Drawing stays inside the selection. Escape lets go of it.");
            }
            tellOfBurial(base.map(), outcome.map());
            documents.front().commit(finished.name(), outcome);
            toolbox.released(outcome.map(), at);
            if (holdsSign()
                    && at.equals(outcome.chosen())
                    && BLANK_SIGN.equals(outcome.map().feature(at))) {
                signListener.run();
            }
        } else if (!outcome.selection().isEmpty()) {
            areaWanted = null;
            wanted.accept(outcome.selection().bounds());
        }
        propose();
    }

    /** Makes the next drag mark out an area instead of working the tool. */
    public void askForArea(Consumer<Area> then) {
        gesture = null;
        areaWanted = then;
        propose();
    }

    /** Drops the gesture, the request for an area, the portal being aimed or the block to paste. False if there was none. */
    public boolean cancel() {
        boolean busy = toolbox.isAiming() || gesture != null || areaWanted != null || toolbox.block() != null;
        gesture = null;
        toolbox.hold(null);
        return busy;
    }

    /** Zoomed far out, the mouse can be thousands of tiles from the map, and a shape that large takes seconds. */
    private Pos nearMap(Pos tile) {
        Pos farthest = new Pos(base.map().width() + REACH, base.map().height() + REACH);
        return Area.spanning(new Pos(-REACH, -REACH), farthest).nearestTo(tile);
    }

    /** A map has a treasure or mounds, so placing either can remove what is far out of sight. */
    private void tellOfBurial(TileMap before, TileMap after) {
        if (before.treasure() != null && !after.mounds().isEmpty()) {
            tell.accept("Mounds replace the fixed treasure.");
        } else if (!before.mounds().isEmpty() && after.treasure() != null) {
            tell.accept(
                    "The treasure replaces " + Numbers.counted(before.mounds().size(), "mound") + ".");
        }
    }

    private boolean holdsSign() {
        return toolbox.tool() == Tool.BRUSH
                && toolbox.paint() instanceof Paint.Place place
                && place.feature() instanceof Feature.Sign;
    }

    private boolean isOutsideSelection(Pos tile) {
        return !base.selection().isEmpty() && !base.selection().contains(tile);
    }

    /** An undo or a reload in mid-drag ends the drag, whose outcome would overwrite it. */
    private void followDocument() {
        if (!documents.front().state().equals(base)) {
            gesture = null;
            areaWanted = null;
            if (!documents.front().map().equals(base.map())) {
                toolbox.stopAiming();
            }
            base = documents.front().state();
            toolbox.suit(base.map());
            propose();
        }
    }

    private void propose() {
        shown = base;
        // From the keyboard, a portal is aimed with the chosen tile.
        Pos over = pointer == null && toolbox.isAiming() ? base.chosen() : pointer;
        try {
            if (gesture != null && pointer != null) {
                shown = gesture.proposer().at(pointer, keys);
            } else if (over != null && areaWanted == null) {
                shown = toolbox.hover(base, over, keys);
            }
        } catch (EditRefused refusal) {
            gesture = null;
            tell.accept(String.valueOf(refusal.getMessage()));
        }
        listener.run();
    }
}
