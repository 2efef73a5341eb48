package koban.editor.panels;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.awt.Component;
import java.awt.Container;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.swing.JCheckBox;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JSlider;
import javax.swing.text.JTextComponent;
import koban.analysis.solver.Budget;
import koban.analysis.solver.Solver;
import koban.analysis.solver.Verdict;
import koban.board.art.Art;
import koban.editor.commands.CommandRegistry;
import koban.editor.controls.FieldRows;
import koban.editor.controls.Form;
import koban.editor.document.MapDocument;
import koban.editor.document.OpenDocuments;
import koban.editor.document.Region;
import koban.editor.operations.Paint;
import koban.editor.tools.Toolbox;
import koban.fields.Fields;
import koban.format.Imported;
import koban.format.MapFile;
import koban.format.MapYaml;
import koban.format.tiled.TiledMap;
import koban.format.tiled.TmxExport;
import koban.geometry.Pos;
import koban.map.Feature;
import koban.map.FeatureKind;
import koban.map.LiveSettings;
import koban.map.Look;
import koban.map.Palette;
import koban.map.Roster;
import koban.map.Settings;
import koban.map.Terrain;
import koban.map.TileMap;
import org.assertj.swing.edt.GuiActionRunner;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.function.ThrowingConsumer;
import org.junit.jupiter.api.io.TempDir;

/** Takes every kind of feature and every declared field through file, schema, Tiled, forms, art and solver. */
class EveryFieldTest {
    static final TileMap PLAIN = TileMap.blank(5, 3, Settings.named("Plain"), Palette.DEFAULT);
    private static final Pos AT = new Pos(1, 1);
    private static Schema schema;

    @TempDir
    Path folder;

    @BeforeAll
    static void loadSchema() throws IOException {
        schema = SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_7)
                .getSchema(new ObjectMapper().readTree(new File("../docs/map.schema.json")));
    }

    @TestFactory
    Stream<DynamicTest> features() {
        Map<String, Feature> samples = new LinkedHashMap<>();
        for (FeatureKind kind : FeatureKind.values()) {
            samples.put(kind.id(), kind.usual());
            addSamples(kind.fields(), kind, samples);
        }
        return each(samples, feature -> {
            TileMap usual = holding(feature.kind().usual());
            TileMap map = holding(feature);
            assertTravels(usual, map);
            assertThat(typedOver(usual, map, documents -> TilePanel.of(documents, new Toolbox())))
                    .isEqualTo(map);
            assertThat(Placeable.all()).anyMatch(offer -> offer.covers(new Paint.Place(feature)));
            assertThat(Art.feature(feature).image(16).getRGB(0, 0, 16, 16, null, 0, 16))
                    .isNotEqualTo(new int[16 * 16]);
        });
    }

    @TestFactory
    Stream<DynamicTest> settings() {
        TileMap usual = holding(new Feature.Treasure());
        return each(FieldSamples.around(Settings.FIELDS, usual.settings()), settings -> {
            TileMap map = usual.withSettings(old -> settings);
            assertTravels(usual, map);
            if (Roster.BOTH.stream().anyMatch(roster -> !roster.own(settings).isEmpty())) {
                // Each entry has a dialog, which OwnContentEditingTest fills in.
                return;
            }
            boolean live = !settings.live().equals(LiveSettings.DEFAULT);
            assertThat(typedOver(usual, map, live ? EveryFieldTest::liveForm : EveryFieldTest::mapForm))
                    .isEqualTo(map);
        });
    }

    @TestFactory
    Stream<DynamicTest> terrains() {
        Terrain lava = new Terrain("lava", '!', 9, false, Look.WATER, null, "");
        TileMap usual = holding(new Feature.Treasure()).withPalette(Palette.of(List.of(lava)));
        return each(
                FieldSamples.around(Terrain.FIELDS, lava),
                terrain -> assertTravels(usual, usual.withPalette(Palette.of(List.of(terrain)))));
    }

    private void assertTravels(TileMap usual, TileMap map) throws Exception {
        String yaml = MapYaml.write(map);
        assertThat(MapYaml.read(yaml, "a")).isEqualTo(map);
        assertThat(schema.validate(new YAMLMapper().readTree(yaml))).isEmpty();

        Path file = Files.writeString(folder.resolve("typed.yaml"), "# Mine\n" + MapYaml.write(usual));
        MapFile.read(file).save(map);
        assertThat(Files.readString(file)).startsWith("# Mine\n");
        assertThat(MapFile.read(file).map()).isEqualTo(map);

        Path tmx = folder.resolve("tiled.tmx");
        TmxExport.write(tmx, map, sheet -> new byte[1], Files::write);
        assertThat(TiledMap.read(tmx).toMap(Map.of(), Map.of())).isEqualTo(new Imported(map, List.of()));

        assertThat(Solver.solve(map, Budget.ofSteps(1_000_000)).verdict()).isEqualTo(Verdict.WINNABLE);
    }

    /** Opens a form on each map, and gives the first map once the second's entries have been typed into its form. */
    private static TileMap typedOver(TileMap first, TileMap second, Function<OpenDocuments, JComponent> form) {
        return GuiActionRunner.execute(() -> {
            OpenDocuments documents = open(first);
            List<Component> targets = controls(form.apply(documents)).toList();
            List<Component> sources = controls(form.apply(open(second))).toList();
            for (int i = 0; i < targets.size(); i++) {
                copy(sources.get(i), targets.get(i));
                // As a form that is on screen does after every edit.
                for (Component part = targets.get(i); part != null; part = part.getParent()) {
                    if (part instanceof Form rows) {
                        rows.refresh();
                    }
                }
            }
            return documents.front().map();
        });
    }

    private static void copy(Component from, Component to) {
        if (from instanceof JTextComponent source
                && to instanceof JTextComponent box
                && !box.getText().equals(source.getText())) {
            box.setText(source.getText());
        } else if (from instanceof JCheckBox source
                && to instanceof JCheckBox box
                && box.isSelected() != source.isSelected()) {
            box.doClick(0);
        } else if (from instanceof JComboBox<?> source && to instanceof JComboBox<?> box) {
            box.setSelectedIndex(source.getSelectedIndex());
        } else if (from instanceof JSlider source && to instanceof JSlider slider) {
            slider.setValue(source.getValue());
        }
    }

    private static Stream<Component> controls(Component part) {
        return part.getName() != null && part instanceof JComponent
                ? Stream.of(part)
                : part instanceof Container group
                        ? Stream.of(group.getComponents()).flatMap(EveryFieldTest::controls)
                        : Stream.empty();
    }

    /** The Live tab's rows, without the workbench that its own controls for bounds and loot need. */
    private static JComponent mapForm(OpenDocuments documents) {
        return SettingsPanel.of(documents, new CommandRegistry(new JPanel(), message -> {}));
    }

    private static JComponent liveForm(OpenDocuments documents) {
        MapDocument document = documents.front();
        Form form = Form.forPanel();
        new FieldRows<LiveSettings>(
                        form,
                        PLAIN::area,
                        () -> List.of(document.map().settings().live()),
                        (label, change) -> document.edit(
                                label,
                                map -> map.with(
                                        Settings.LIVE,
                                        change.apply(map.settings().live()))))
                .addAll(LiveSettings.FIELDS);
        return form;
    }

    private static OpenDocuments open(TileMap map) {
        MapDocument document = new MapDocument(map);
        document.mark(Region.EMPTY, AT);
        return new OpenDocuments(document);
    }

    /** With a treasure, unless the feature is itself what a player looks for. */
    private static TileMap holding(Feature feature) {
        boolean isGoal = Solver.solve(PLAIN.edit(draft -> draft.place(AT, feature)), Budget.ofSteps(1_000_000))
                        .verdict()
                == Verdict.WINNABLE;
        return PLAIN.edit(draft -> {
            draft.place(AT, feature);
            if (!isGoal) {
                draft.place(new Pos(3, 0), new Feature.Treasure());
            }
        });
    }

    private static <F extends Feature> void addSamples(
            Fields<F> fields, FeatureKind kind, Map<String, Feature> samples) {
        FieldSamples.around(fields, fields.cast(kind.usual()))
                .forEach((key, feature) -> samples.put(kind.id() + "." + key, feature));
    }

    private static <T> Stream<DynamicTest> each(Map<String, T> samples, ThrowingConsumer<T> test) {
        return DynamicTest.stream(
                samples.entrySet().stream(), Map.Entry::getKey, sample -> test.accept(sample.getValue()));
    }
}
