package koban.editor.panels;

import java.awt.Component;
import java.awt.Container;
import java.util.Arrays;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.text.JTextComponent;
import koban.editor.controls.Form;
import koban.editor.document.OpenDocuments;
import koban.editor.document.Region;
import koban.editor.operations.Paint;
import koban.editor.operations.Selections;
import koban.editor.operations.TileWords;
import koban.editor.tools.Toolbox;
import koban.format.text.Numbers;
import koban.geometry.Area;
import koban.geometry.Pos;
import koban.map.Feature;
import koban.map.Feature.Bonus;
import koban.map.Feature.Chest;
import koban.map.Feature.Landmark;
import koban.map.Feature.Penalty;
import koban.map.Feature.Sign;
import koban.map.Limits;
import koban.map.Placed;
import koban.map.TileMap;
import org.jspecify.annotations.Nullable;

/** The Tile tab: the cost and the features of the chosen tile, or of every selected one. */
final class TilePanel {
    private final OpenDocuments documents;
    private final Toolbox toolbox;
    private final Form form = Form.forPanel();
    private Region tiles = Region.EMPTY;
    private List<Placed> features = List.of();
    private IntSummaryStatistics ownCosts = new IntSummaryStatistics();

    private TilePanel(OpenDocuments documents, Toolbox toolbox) {
        this.documents = documents;
        this.toolbox = toolbox;
    }

    static JComponent of(OpenDocuments documents, Toolbox toolbox) {
        TilePanel panel = new TilePanel(documents, toolbox);
        panel.form.watch(panel::survey);
        panel.addGround();
        panel.addFeatures();
        PanelRefresher.whileShowing(panel.form, documents, panel.form::refresh);
        return panel.form.scrolling();
    }

    /** Puts the caret in the first field of the marked features, or else in the cost. */
    static void focusFirstField(JComponent tab) {
        showingFields(tab).limit(2).reduce((cost, next) -> next).ifPresent(Component::requestFocusInWindow);
    }

    private static Stream<Component> showingFields(Component part) {
        if (part instanceof JTextComponent field) {
            return field.isShowing() && field.isEditable() ? Stream.of(field) : Stream.empty();
        }
        return part instanceof Container group
                ? Arrays.stream(group.getComponents()).flatMap(TilePanel::showingFields)
                : Stream.empty();
    }

    private void survey() {
        TileMap map = map();
        tiles = documents.front().state().target();
        features = map.featuresIn(tiles.bounds()).stream()
                .filter(placed -> tiles.contains(placed.at()))
                .toList();
        ownCosts = new IntSummaryStatistics();
        tiles.forEach((x, y) -> ownCosts.accept(map.ownCost(x, y)));
    }

    private void addGround() {
        JLabel heading = form.section("");
        form.watch(() -> heading.setText(title()));
        form.note(this::summary);
        form.onlyWhen(
                () -> !tiles.isEmpty(),
                rows -> rows.optionalNumber(
                        "Own cost",
                        Limits.COST,
                        () -> costsDiffer() ? "mixed" : "the terrain's",
                        this::ownCost,
                        this::setOwnCost));
        form.onlyWhen(this::costsDiffer, rows -> rows.button("Remove own costs", () -> setOwnCost(null)));
    }

    private void addFeatures() {
        section(
                Bonus.class,
                rows -> rows.amount(
                                "Energy gained",
                                Bonus::energy,
                                (old, energy) -> new Bonus(energy, old.ryo(), old.hidden()))
                        .amount("Ryo gained", Bonus::ryo, (old, ryo) -> new Bonus(old.energy(), ryo, old.hidden()))
                        .check(
                                "Hidden bonus",
                                Bonus::hidden,
                                (old, hidden) -> new Bonus(old.energy(), old.ryo(), hidden))
                        .note("It acts once. A hidden one shows only when it is stepped on."));
        section(
                Penalty.class,
                rows -> rows.amount(
                                "Energy lost",
                                Penalty::energy,
                                (old, energy) -> new Penalty(energy, old.ryo(), old.toStart(), old.hidden()))
                        .amount(
                                "Ryo lost",
                                Penalty::ryo,
                                (old, ryo) -> new Penalty(old.energy(), ryo, old.toStart(), old.hidden()))
                        .check(
                                "Back to the start",
                                Penalty::toStart,
                                (old, back) -> new Penalty(old.energy(), old.ryo(), back, old.hidden()))
                        .check(
                                "Hidden penalty",
                                Penalty::hidden,
                                (old, hidden) -> new Penalty(old.energy(), old.ryo(), old.toStart(), hidden))
                        .note("It acts once. A hidden one shows only when it is stepped on."));
        section(
                Chest.class,
                rows -> rows.check("Always locked", Chest::locked, (old, locked) -> new Chest(locked))
                        .note(
                                "A locked chest holds cards and ryo. Any other belongs to the hunt until the hunt is complete."));
        section(
                Landmark.class,
                rows -> rows.text("Called", Landmark::name, (old, name) -> new Landmark(name, old.material()))
                        .text("Made of", Landmark::material, (old, material) -> new Landmark(old.name(), material))
                        .note(
                                "The name chooses the picture: try the inn, a tower, the old mill, a shrine or a boat. The live hunt's clues use both."));
        section(
                Sign.class,
                rows -> rows.lines("Text", Sign::text, (old, text) -> new Sign(text))
                        .note("The player reads it on stepping here."));
        section(Feature.Ruin.class, rows -> rows.note("It may hold a chest. The Map tab has the odds."));
        section(Feature.Treasure.class, rows -> rows.note("Stepping here wins. It is hidden from the player."));
        form.onlyWhen(
                () -> !features.isEmpty(),
                rows -> rows.button(
                        "Remove from the map",
                        () -> documents
                                .front()
                                .edit(
                                        "Remove " + TileWords.tally(features),
                                        map -> Selections.filled(map, tiles, new Paint.NoFeature()))));
    }

    private <F extends Feature> void section(Class<F> kind, Consumer<FeatureRows<F>> fill) {
        form.onlyWhen(
                () -> !marked(kind).isEmpty(),
                rows -> fill.accept(new FeatureRows<>(rows, kind, () -> marked(kind), this::change)));
    }

    private List<Placed> marked(Class<? extends Feature> kind) {
        return features.stream()
                .filter(placed -> kind.isInstance(placed.feature()))
                .toList();
    }

    /** A bonus or a penalty in hand follows the edit, so that the next click places another like it. */
    private void change(String name, List<Placed> some, UnaryOperator<Feature> change) {
        documents
                .front()
                .adjust(
                        name,
                        map -> map.edit(draft ->
                                some.forEach(placed -> draft.place(placed.at(), change.apply(placed.feature())))));
        if (toolbox.paint() instanceof Paint.Place held
                && (held.feature() instanceof Bonus || held.feature() instanceof Penalty)
                && some.stream().anyMatch(placed -> placed.feature().equals(held.feature()))) {
            toolbox.retouch(new Paint.Place(change.apply(held.feature())));
        }
    }

    private boolean costsDiffer() {
        return ownCosts.getMin() < ownCosts.getMax();
    }

    private @Nullable Integer ownCost() {
        boolean none = tiles.isEmpty() || costsDiffer() || ownCosts.getMin() == TileMap.TERRAIN_COST;
        return none ? null : Integer.valueOf(ownCosts.getMin());
    }

    private void setOwnCost(@Nullable Integer cost) {
        Paint paint = new Paint.Cost(cost == null ? TileMap.TERRAIN_COST : cost);
        documents.front().adjust("Set cost", map -> Selections.filled(map, tiles, paint));
    }

    private String title() {
        Area bounds = tiles.bounds();
        return switch (tiles.size()) {
            case 0 -> "No tile is chosen";
            case 1 -> "Tile " + bounds.x() + ", " + bounds.y();
            default -> Numbers.counted(tiles.size(), "tile");
        };
    }

    private String summary() {
        Area bounds = tiles.bounds();
        return switch (tiles.size()) {
            case 0 -> "Click a tile with the Move tool (V), or select several, to edit costs and features.";
            case 1 -> TileWords.tile(map(), new Pos(bounds.x(), bounds.y()));
            default -> "%d × %d, from %d, %d".formatted(bounds.width(), bounds.height(), bounds.x(), bounds.y());
        };
    }

    private TileMap map() {
        return documents.front().map();
    }
}
