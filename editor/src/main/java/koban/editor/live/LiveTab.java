package koban.editor.live;

import static koban.format.text.Numbers.clock;
import static koban.format.text.Numbers.counted;

import java.util.function.Consumer;
import java.util.function.ObjIntConsumer;
import java.util.function.ToIntFunction;
import javax.swing.JButton;
import javax.swing.JComponent;
import koban.board.widgets.Widgets;
import koban.editor.controls.Form;
import koban.editor.workbench.Workbench;
import koban.fields.Range;
import koban.geometry.Area;
import koban.map.Limits;
import koban.map.LiveSettings;

/** Every setting of a map's live hunt. */
final class LiveTab {
    private final Workbench bench;
    private final Form form = Form.forPanel();

    LiveTab(Workbench bench, Runnable playtest) {
        this.bench = bench;
        Widgets.primary(form.button("Playtest with bots", playtest));
        form.section("Sample clues");
        form.add(new SampleClues(bench), "span 2, growx, wmin 0");
        addChests();
        addPace();
        form.section("Loot");
        LootTable loot = new LootTable(() -> live().loot(), rows -> edit("Change loot", draft -> draft.loot = rows));
        form.add(loot, "span 2, growx, wmin 0");
        form.watch(loot::refresh);
        bench.onMapChange(form::refresh);
    }

    JComponent component() {
        return form.scrolling();
    }

    private void addChests() {
        form.section("Chests");
        number(
                "Fewest",
                Limits.LIVE_CHESTS,
                live -> live.chests().min(),
                (draft, least) -> draft.chests = new Range(least, Math.max(least, draft.chests.max())));
        number("Most", Limits.LIVE_CHESTS, live -> live.chests().max(), (draft, most) -> {
            if (most < draft.chests.min()) {
                throw new IllegalArgumentException("the most cannot be below the fewest, " + draft.chests.min());
            }
            draft.chests = new Range(draft.chests.min(), most);
        });
        number("Claim radius", Limits.DISTANCE, LiveSettings::claimRadius, (draft, n) -> draft.claimRadius = n);
        number("Beacon range", Limits.DISTANCE, LiveSettings::beaconRange, (draft, n) -> draft.beaconRange = n);
        form.note(this::describeRanges);
        form.button(
                "Drag out bounds",
                () -> bench.askForArea("Drag over the tiles where chests may appear", this::setBounds));
        JButton whole = form.button("Use the whole map", () -> edit("Clear live bounds", draft -> draft.bounds = null));
        form.watch(() -> whole.setVisible(live().bounds() != null));
        form.note(this::describeBounds);
    }

    private void addPace() {
        form.section("Pace and chat");
        number("Time limit", Limits.SECONDS, LiveSettings::timeLimit, (draft, n) -> draft.timeLimit = n);
        number("Clue every", Limits.SECONDS, LiveSettings::clueEvery, (draft, n) -> draft.clueEvery = n);
        form.note(() -> "In seconds: " + counted((live().timeLimit() - 1) / live().clueEvery() + 1, "round")
                + " of clues in " + clock(live().timeLimit()) + ".");
        number("Speed", Limits.LIVE_SPEED, LiveSettings::speed, (draft, n) -> draft.speed = n);
        form.note(() -> "Tiles a second where a tile costs 1.");
        form.text("Prefix", () -> live().prefix(), text -> adjust("prefix", draft -> draft.prefix = text.strip()));
        form.note(() -> "Viewers type " + live().prefix() + " go north.");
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
            edit("Set live bounds", draft -> draft.bounds = bounds.equals(whole) ? null : bounds);
        }
    }

    private void number(String label, Range range, ToIntFunction<LiveSettings> get, ObjIntConsumer<LiveDraft> set) {
        form.number(label, range, () -> get.applyAsInt(live()), n -> adjust(label, draft -> set.accept(draft, n)));
    }

    private void adjust(String what, Consumer<LiveDraft> change) {
        bench.document().adjust("Live hunt: " + what, map -> LiveDraft.changed(map, change));
    }

    private void edit(String name, Consumer<LiveDraft> change) {
        bench.document().edit(name, map -> LiveDraft.changed(map, change));
    }

    private LiveSettings live() {
        return bench.document().map().settings().live();
    }
}
