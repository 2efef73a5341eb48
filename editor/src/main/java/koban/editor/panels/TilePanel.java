package koban.editor.panels;

import java.awt.Component;
import java.awt.Container;
import java.util.Arrays;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.text.JTextComponent;
import koban.board.widgets.On;
import koban.editor.content.ChestRows;
import koban.editor.controls.FieldRows;
import koban.editor.controls.Form;
import koban.editor.document.OpenDocuments;
import koban.editor.document.Region;
import koban.editor.operations.Paint;
import koban.editor.operations.Selections;
import koban.editor.operations.TileWords;
import koban.editor.tools.Toolbox;
import koban.fields.Fields;
import koban.format.text.Numbers;
import koban.geometry.Area;
import koban.geometry.Pos;
import koban.map.Feature;
import koban.map.FeatureArt;
import koban.map.FeatureKind;
import koban.map.Limits;
import koban.map.Placed;
import koban.map.TileMap;
import koban.prose.GameWords;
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
        On.changeWhileShowing(panel.form, documents::onChange, panel.form::refresh);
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
        for (FeatureKind kind : FeatureKind.values()) {
            form.onlyWhen(() -> !marked(kind).isEmpty(), rows -> addSection(rows, kind, kind.fields()));
        }
        form.onlyWhen(
                () -> !features.isEmpty(),
                rows -> new FieldRows<FeatureArt>(
                                rows,
                                () -> map().area(),
                                () -> features.stream().map(Placed::art).toList(),
                                this::changeArt)
                        .addAll(FeatureArt.FIELDS));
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

    private <F extends Feature> void addSection(Form rows, FeatureKind kind, Fields<F> fields) {
        JLabel heading = rows.section("");
        rows.watch(() -> heading.setText(
                marked(kind).size() == 1 ? GameWords.capital(kind.id()) : TileWords.tally(marked(kind))));
        FieldRows<F> fieldRows = new FieldRows<>(
                rows,
                () -> map().area(),
                () -> marked(kind).stream()
                        .map(placed -> fields.cast(placed.feature()))
                        .toList(),
                (label, change) -> change(
                        "Set " + label.toLowerCase(Locale.ROOT), marked(kind), old -> change.apply(fields.cast(old))));
        if (kind == FeatureKind.CHEST) {
            new ChestRows(
                            rows,
                            documents,
                            () -> marked(kind).stream().map(Placed::feature).toList(),
                            (label, change) -> change("Set " + label.toLowerCase(Locale.ROOT), marked(kind), change))
                    .replaceIn(fieldRows);
        }
        fieldRows.addAll(fields);
        rows.note(kind::note);
    }

    private List<Placed> marked(FeatureKind kind) {
        return features.stream()
                .filter(placed -> placed.feature().kind() == kind)
                .toList();
    }

    /** A feature in hand follows the edit, so that the next click places another like it; one chest locked is not all. */
    private void change(String name, List<Placed> some, UnaryOperator<Feature> change) {
        documents
                .front()
                .adjust(
                        name,
                        map -> map.edit(draft -> some.forEach(placed ->
                                draft.place(new Placed(placed.at(), change.apply(placed.feature()), placed.art())))));
        if (toolbox.paint() instanceof Paint.Place held
                && Placeable.isRepeated(held)
                && !(held.feature() instanceof Feature.Chest)
                && some.stream().anyMatch(placed -> placed.feature().equals(held.feature()))) {
            toolbox.retouch(new Paint.Place(change.apply(held.feature()), held.art()));
        }
    }

    private void changeArt(String label, UnaryOperator<FeatureArt> change) {
        List<Placed> some = features;
        documents
                .front()
                .adjust(
                        "Set " + label.toLowerCase(Locale.ROOT),
                        map -> map.edit(draft -> some.forEach(placed ->
                                draft.place(new Placed(placed.at(), placed.feature(), change.apply(placed.art()))))));
        if (toolbox.paint() instanceof Paint.Place held
                && some.stream().anyMatch(placed -> held.equals(new Paint.Place(placed.feature(), placed.art())))) {
            toolbox.retouch(new Paint.Place(held.feature(), change.apply(held.art())));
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
