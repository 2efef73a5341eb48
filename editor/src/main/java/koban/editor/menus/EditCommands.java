package koban.editor.menus;

import java.util.function.BooleanSupplier;
import koban.editor.canvas.MapCanvas;
import koban.editor.controls.Form;
import koban.editor.controls.FormDialog;
import koban.editor.document.EditState;
import koban.editor.document.MapDocument;
import koban.editor.document.Region;
import koban.editor.operations.Block;
import koban.editor.operations.EditRefused;
import koban.editor.operations.Paint;
import koban.editor.operations.Reorientation;
import koban.editor.operations.Selections;
import koban.editor.tools.ToolRunner;
import koban.editor.tools.Toolbox;
import koban.editor.workbench.Command;
import koban.editor.workbench.Menu;
import koban.editor.workbench.Workbench;
import koban.format.text.Numbers;
import koban.geometry.Pos;
import koban.map.Limits;
import koban.map.TileMap;

/** The Edit menu. */
public record EditCommands(Workbench bench, Toolbox toolbox, ToolRunner tools, MapCanvas canvas) {

    public void install() {
        add("history", "Undo", this::undo, () -> document().canUndo(), "ctrl Z");
        add("history", "Redo", this::redo, () -> document().canRedo(), "ctrl Y", "ctrl shift Z");
        TileClipboard clipboard = new TileClipboard(bench, toolbox);
        add("clipboard", "Cut", () -> cut(clipboard), this::hasTarget, "ctrl X");
        add("clipboard", "Copy", () -> clipboard.copy(document().state(), () -> {}), this::hasTarget, "ctrl C");
        add("clipboard", "Paste", () -> paste(clipboard), () -> true, "ctrl V");
        add("clipboard", "Delete", this::delete, this::hasTarget, "DELETE", "BACK_SPACE");
        add("select", "Select all", () -> select(Region.of(map().area())), () -> true, "ctrl A");
        add(
                "select",
                "Invert the selection",
                () -> select(Region.of(map().area()).minus(selection())),
                () -> true,
                "ctrl shift I");
        add("select", "Cancel or deselect", this::cancel, () -> true, "ESCAPE", "ctrl shift A");
        add("fill", "Fill the selection", this::fill, this::canFill, "shift F");
        add("fill", "Set the cost of the selection…", this::askForCost, this::hasTarget, "shift C");
        addTurn(Reorientation.FLIP_HORIZONTAL, "X");
        addTurn(Reorientation.FLIP_VERTICAL, "Y");
        addTurn(Reorientation.ROTATE_RIGHT, "Z");
        addTurn(Reorientation.ROTATE_LEFT, "shift Z");
    }

    private void add(String group, String name, Runnable action, BooleanSupplier enabled, String... keys) {
        bench.addCommand(
                Command.of(Menu.EDIT, group, name, action).enabledWhen(enabled).withKeys(keys));
    }

    private void addTurn(Reorientation turn, String key) {
        add("turn", turn.title(), () -> turn(turn), () -> true, key);
    }

    /** In mid-drag, what there is to take back is the drag. */
    private void undo() {
        if (tools.pressed() != null) {
            tools.cancel();
            return;
        }
        document().undo();
        bench.tell("Undone: " + document().stepName(document().stepsDone()));
    }

    private void redo() {
        bench.tell("Redone: " + document().stepName(document().stepsDone()));
        document().redo();
    }

    /** The tiles go only once they are safely on the clipboard. */
    private void cut(TileClipboard clipboard) {
        MapDocument document = document();
        EditState state = document.state();
        clipboard.copy(state, () -> {
            if (document.map().equals(state.map())) {
                document.edit("Cut", map -> Selections.filled(map, state.target(), Paint.CLEAR));
            }
        });
    }

    private void paste(TileClipboard clipboard) {
        canvas.requestFocusInWindow();
        clipboard.paste();
    }

    /** On a single chosen tile the feature goes first, and the ground stays. */
    private void delete() {
        Pos chosen = document().chosen();
        boolean feature = selection().isEmpty() && chosen != null && map().feature(chosen) != null;
        cover("Delete", feature ? new Paint.NoFeature() : Paint.CLEAR);
    }

    private void cancel() {
        if (!tools.cancel() && canvas.isFocusOwner()) {
            document().mark(Region.EMPTY, null);
        }
        canvas.requestFocusInWindow();
    }

    private boolean canFill() {
        return hasTarget() && (toolbox.paint() instanceof Paint.Ground || toolbox.paint() instanceof Paint.Cost);
    }

    private void fill() {
        cover("Fill with " + toolbox.paint().name(), toolbox.paint());
    }

    private void askForCost() {
        int[] cost = {toolbox.cost()};
        Form form = Form.forDialog();
        form.optionalNumber(
                "Cost",
                Limits.COST,
                () -> "the terrain's",
                () -> cost[0] == TileMap.TERRAIN_COST ? null : Integer.valueOf(cost[0]),
                number -> cost[0] = number == null ? TileMap.TERRAIN_COST : number);
        form.note(() -> "Leave it empty to go back to each terrain's cost.");
        String title = "Cost of " + Numbers.counted(document().state().target().size(), "tile");
        FormDialog.show(bench.window(), title, form, "Set", () -> cover("Set cost", new Paint.Cost(cost[0])));
    }

    private void cover(String name, Paint paint) {
        document().edit(name, map -> Selections.filled(map, document().state().target(), paint));
    }

    private void turn(Reorientation turn) {
        Block held = toolbox.block();
        if (held != null) {
            toolbox.hold(held.turned(turn));
        } else if (selection().isEmpty()) {
            throw new EditRefused("Select some tiles first, or the whole map.");
        } else {
            document().commit(turn.title(), Selections.turned(document().state(), turn));
        }
    }

    private void select(Region tiles) {
        document().mark(tiles, document().chosen());
    }

    private boolean hasTarget() {
        return !document().state().target().isEmpty();
    }

    private Region selection() {
        return document().state().selection();
    }

    private TileMap map() {
        return document().map();
    }

    private MapDocument document() {
        return bench.document();
    }
}
