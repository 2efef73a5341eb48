package koban.editor.exchange;

import java.awt.Window;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.awt.image.BufferedImage;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javax.swing.JButton;
import javax.swing.JCheckBox;
import javax.swing.JDialog;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import koban.board.theme.Ink;
import koban.board.theme.Theme;
import koban.board.widgets.Background;
import koban.board.widgets.LastResort;
import koban.board.widgets.On;
import koban.board.widgets.Widgets;
import koban.editor.controls.FormDialog;
import koban.editor.controls.MapPreview;
import koban.editor.controls.TerrainBox;
import koban.editor.scenery.DrawnScenery;
import koban.editor.scenery.TileImages;
import koban.format.Imported;
import koban.format.text.Numbers;
import koban.format.tiled.TiledMap;
import koban.map.Terrain;
import koban.map.TileMap;
import koban.prose.GameWords;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** Lets the designer give each layer or tile of a Tiled map a terrain, and shows the map that comes of it, in its own art. */
final class TiledDialog {
    private record OwnArt(DrawnScenery drawn, Map<TiledMap.Tile, BufferedImage> tiles) {}

    private record Outcome(Imported imported, WallMarks walls) {
        Outcome(Imported imported) {
            this(imported, WallMarks.of(imported.map()));
        }
    }

    private final TiledMap tiled;
    private final Consumer<Imported> then;
    private final TerrainChoices choices;
    private final ChoiceTable table;
    private final TerrainBox terrain;
    private final MapPreview preview = new MapPreview();
    private final JLabel summary = Widgets.muted(" ");
    private final JTextArea notes = Widgets.paragraph("", Ink.MUTED);
    private final JButton confirm = new JButton("Import");
    private final Background converting = new Background();
    private final JCheckBox keepsLook = new JCheckBox("Keep its look, as a backdrop", true);
    private final Background drawing = new Background();
    private @Nullable DrawnScenery drawn;
    private @Nullable Imported shown;
    private boolean followingSelection;

    TiledDialog(TiledMap tiled, Consumer<Imported> then) {
        this.tiled = tiled;
        this.then = then;
        this.choices = new TerrainChoices(tiled);
        this.table = new ChoiceTable(choices);
        this.terrain = TerrainBox.orNone(tiled.terrains(), "what the file says");
    }

    void show(Window owner, String title) {
        JDialog dialog = FormDialog.asking(owner, title, content(), confirm, "span");
        confirm.addActionListener(event -> {
            dialog.dispose();
            Optional.ofNullable(shown).ifPresent(then);
        });
        table.getSelectionModel().addListSelectionListener(event -> followSelection());
        terrain.addActionListener(event -> {
            if (!followingSelection) {
                choices.choose(table.getSelectedRows(), (Terrain) terrain.getSelectedItem());
                convert();
            }
        });
        addDigitKeys();
        table.selectFrom(preview);
        table.changeSelection(0, 0, false, false);
        followSelection();
        convert();
        keepsLook.addActionListener(event -> convert());
        int size = Theme.scale(ChoiceTable.PICTURE);
        drawing.replace(() -> draw(size), this::showArt, LastResort::report);
        dialog.addWindowListener(new WindowAdapter() {
            @Override
            public void windowClosed(WindowEvent event) {
                converting.cancel();
                drawing.cancel();
            }
        });
        dialog.setVisible(true);
    }

    private OwnArt draw(int tileSize) {
        TileImages images = new TileImages();
        return new OwnArt(DrawnScenery.of(tiled.scenery(), images), TilePictures.load(tiled.tiles(), images, tileSize));
    }

    private void showArt(OwnArt art) {
        drawn = art.drawn();
        table.showPictures(art.tiles());
        keepsLook.setVisible(drawn.png() != null);
        convert();
    }

    private JPanel content() {
        terrain.setName("Terrain");
        notes.setName("notes");
        keepsLook.setName("Keep its look");
        JLabel caption = new JLabel("Selected rows become");
        caption.setLabelFor(terrain);
        JPanel content = new JPanel(new MigLayout(
                "fill, insets 16, gap 16 8", "[380, fill][620, grow, fill]", "[][410, grow, fill][][54!, fill][]"));
        content.add(
                Widgets.muted(
                        "Select layers or tiles, in the list or on the map, and choose their terrain or press 1 to 9. The rest become what the file says, or else path."),
                "span 2, wmin 0, wrap");
        content.add(new JScrollPane(table), "spany 3, growy, w 200:380:, h 100:300:");
        content.add(preview, "w 0:620:, h 0:410:, wrap");
        content.add(summary, "split 2, wmin 0");
        content.add(keepsLook, "growx 0, wrap");
        content.add(Widgets.scrolling(notes), "w 0:620:, wrap");
        content.add(caption, "split 2, growx 0");
        content.add(terrain, "growx, wmin 0");
        return content;
    }

    /** As on the board, 1 to 9 are the terrains; 0 is none. */
    private void addDigitKeys() {
        for (int digit = 0; digit < Math.min(10, terrain.getItemCount()); digit++) {
            int index = digit;
            On.key(table, String.valueOf(digit), () -> terrain.setSelectedIndex(index));
        }
    }

    private void followSelection() {
        int row = table.getSelectedRow();
        followingSelection = true;
        terrain.setEnabled(row >= 0);
        terrain.setSelectedItem(row < 0 ? null : choices.terrain(row));
        followingSelection = false;
    }

    /** What is imported is always what the preview shows. */
    private void convert() {
        confirm.setEnabled(false);
        preview.veil();
        Callable<Imported> conversion = choices.conversion();
        DrawnScenery art = drawn;
        if (!keepsLook.isSelected()) {
            converting.replace(() -> new Outcome(conversion.call()), this::converted, LastResort::report);
        } else if (art != null) {
            converting.replace(
                    () -> new Outcome(art.behind(conversion.call(), tiled.file())),
                    this::converted,
                    LastResort::report);
        } else {
            converting.cancel();
            summary.setText("Drawing the layers…");
        }
    }

    private void converted(Outcome outcome) {
        Imported imported = outcome.imported();
        TileMap map = imported.map();
        WallMarks walls = outcome.walls();
        boolean marked = map.settings().backdrop() != null && walls.count() > 0;
        shown = imported;
        preview.show(map, marked ? walls.image() : null);
        summary.setText(map.width() + " × " + map.height() + " tiles, "
                + Numbers.counted(walls.count(), "wall") + (marked ? " in red, " : ", ")
                + Numbers.counted(map.features().size(), "feature"));
        notes.setText(imported.notes().stream()
                .map(note -> "• " + GameWords.capital(note.message()))
                .collect(Collectors.joining("\n")));
        notes.setCaretPosition(0);
        confirm.setEnabled(true);
    }
}
