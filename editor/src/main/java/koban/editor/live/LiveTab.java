package koban.editor.live;

import static koban.format.text.Numbers.clock;
import static koban.format.text.Numbers.counted;

import java.util.List;
import java.util.function.UnaryOperator;
import javax.swing.JButton;
import javax.swing.JComponent;
import koban.board.widgets.Widgets;
import koban.editor.controls.FieldRows;
import koban.editor.controls.Form;
import koban.editor.workbench.Workbench;
import koban.fields.Field;
import koban.geometry.Area;
import koban.map.LiveSettings;
import koban.map.Settings;
import koban.map.TileMap;
import org.jspecify.annotations.Nullable;

/** Every setting of a map's live hunt. */
final class LiveTab {
    private final Workbench bench;
    private final Form form = Form.forPanel();

    LiveTab(Workbench bench, Runnable playtest) {
        this.bench = bench;
        Widgets.primary(form.button("Playtest with bots", playtest));
        form.section("Sample clues");
        form.add(new SampleClues(bench), "span 2, growx, wmin 0");
        new FieldRows<LiveSettings>(
                        form,
                        () -> bench.document().map().area(),
                        () -> List.of(live()),
                        (label, change) -> bench.document().adjust("Live hunt: " + label, map -> changed(map, change)))
                .note(LiveSettings.BEACON_RANGE, this::describeRanges)
                .instead(LiveSettings.BOUNDS, this::addBounds)
                .note(LiveSettings.BOUNDS, this::describeBounds)
                .note(LiveSettings.CLUE_EVERY, this::describePace)
                .note(LiveSettings.SPEED, () -> "Tiles a second where a tile costs 1.")
                .note(LiveSettings.PREFIX, () -> "Viewers type " + live().prefix() + " go north.")
                .instead(LiveSettings.LOOT, this::addLoot)
                .addAll(LiveSettings.FIELDS);
        bench.onMapChange(form::refresh);
    }

    JComponent component() {
        return form.scrolling();
    }

    private void addBounds() {
        form.button(
                "Drag out bounds",
                () -> bench.askForArea("Drag over the tiles where chests may appear", this::setBounds));
        JButton whole = form.button("Use the whole map", () -> edit("Clear live bounds", LiveSettings.BOUNDS, null));
        form.watch(() -> whole.setVisible(live().bounds() != null));
    }

    private void addLoot() {
        LootTable loot = new LootTable(() -> live().loot(), rows -> edit("Change loot", LiveSettings.LOOT, rows));
        form.add(loot, "span 2, growx, wmin 0");
        form.watch(loot::refresh);
    }

    private String describePace() {
        return "In seconds: " + counted((live().timeLimit() - 1) / live().clueEvery() + 1, "round") + " of clues in "
                + clock(live().timeLimit()) + ".";
    }

    private String describeRanges() {
        return live().beaconRange() <= live().claimRadius()
                ? "No light column will ever show: a chest is claimed before anyone is in beacon range."
                : "A light column shows within " + counted(live().beaconRange(), "tile")
                        + ", and the chest is claimed within " + live().claimRadius() + ".";
    }

    private String describeBounds() {
        Area bounds = live().bounds();
        return bounds == null
                ? "Chests may appear anywhere on the map."
                : "Chests appear in the " + bounds.width() + "×" + bounds.height() + " tiles from " + bounds.x() + ", "
                        + bounds.y() + ".";
    }

    private void setBounds(Area dragged) {
        Area whole = bench.document().map().area();
        Area bounds = dragged.intersection(whole);
        if (!bounds.isEmpty()) {
            edit("Set live bounds", LiveSettings.BOUNDS, bounds.equals(whole) ? null : bounds);
        }
    }

    private <T> void edit(String name, Field<LiveSettings, T> field, @Nullable T value) {
        bench.document().edit(name, map -> changed(map, live -> live.with(field, value)));
    }

    private static TileMap changed(TileMap map, UnaryOperator<LiveSettings> change) {
        return map.with(Settings.LIVE, change.apply(map.settings().live()));
    }

    private LiveSettings live() {
        return bench.document().map().settings().live();
    }
}
