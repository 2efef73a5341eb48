package koban.editor.live;

import static koban.format.text.Numbers.clock;
import static koban.format.text.Numbers.counted;

import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import javax.swing.JButton;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import koban.board.Overlay;
import koban.board.theme.Ink;
import koban.board.widgets.Background;
import koban.board.widgets.Buttons;
import koban.board.widgets.LastResort;
import koban.board.widgets.Widgets;
import koban.editor.workbench.Workbench;
import koban.geometry.Pos;
import koban.live.clues.Clue;
import koban.live.clues.ClueChooser;
import koban.live.ground.Burials;
import koban.live.ground.HidingGround;
import koban.map.TileMap;
import koban.rules.dice.Dice;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** The clues that a chest on the chosen tile might get. Pointing at one shades the tiles that it leaves. */
final class SampleClues extends JPanel {
    private static final int QUIET_MILLIS = 150;
    private static final int SHADE = (LiveTools.HUE.getRGB() & 0xffffff) | 0x70000000;

    private final Workbench bench;
    private final Background background = new Background();
    private long seed;
    private Set<Pos> shaded = Set.of();

    private record Sample(String time, String text, Set<Pos> left) {}

    private record Preview(String summary, Ink ink, Set<Pos> safe, List<Sample> samples) {}

    SampleClues(Workbench bench) {
        super(new MigLayout("insets 0, fillx, wrap 2, gapy 3", "[]6[grow, fill]"));
        this.bench = bench;
        setName("Sample clues");
        bench.onMapChange(this::refresh);
        bench.onMarkChange(this::refresh);
        addHierarchyListener(event -> refresh());
        bench.addOverlay((g, camera) -> {
            if (isShowing() && !shaded.isEmpty()) {
                new Overlay(g, camera).wash((x, y) -> shaded.contains(new Pos(x, y)) ? SHADE : 0);
            }
        });
    }

    private void refresh() {
        if (isShowing()) {
            TileMap map = bench.document().map();
            Pos tile = bench.document().chosen();
            Dice dice = new Dice(seed);
            background.replaceAfter(QUIET_MILLIS, () -> preview(map, tile, dice), this::show, LastResort::report);
        }
    }

    private static Preview preview(TileMap map, @Nullable Pos tile, Dice dice) {
        HidingGround ground = HidingGround.of(map);
        Set<Pos> safe = new HashSet<>(ground.tiles());
        String room = "Chests can hide on " + counted(safe.size(), "tile") + ". ";
        if (!ground.hasRoom()) {
            return new Preview(ground.whyNoRoom(), Ink.BAD, safe, List.of());
        }
        if (tile == null || !safe.contains(tile)) {
            String advice = tile == null
                    ? "Choose one on the board to read its clues."
                    : tile + " is not among them; point here to see them.";
            return new Preview(room + advice, Ink.MUTED, safe, List.of());
        }
        List<Sample> samples = new ArrayList<>();
        Set<Pos> left = new HashSet<>(safe);
        Burials burials = Burials.of(map.settings().live());
        List<Clue> clues = new ClueChooser(ground).cluesFor(tile, dice);
        for (Clue clue : clues) {
            left.removeIf(other -> !clue.fits(map, other));
            int second = burials.secondOfClue(samples.size(), clues.size());
            samples.add(new Sample(clock(second), clue.text(), new HashSet<>(left)));
        }
        return new Preview(room + "Point at a clue for " + tile + " to see what it leaves.", Ink.MUTED, safe, samples);
    }

    private void show(Preview preview) {
        shade(Set.of());
        removeAll();
        add(pointable(preview.summary, preview.ink, preview.safe), "span, growx, w 0:0");
        for (Sample sample : preview.samples) {
            add(Widgets.styled(Widgets.muted(sample.time), "font: -1; foreground: " + Ink.MUTED.style()), "top");
            add(pointable(sample.text + " (" + sample.left.size() + "\u00a0left)", Ink.TEXT, sample.left), "w 0:0");
        }
        if (!preview.samples.isEmpty()) {
            JButton again = Buttons.of("Other clues", () -> {
                seed++;
                refresh();
            });
            add(again, "span, growx 0");
        }
        revalidate();
        repaint();
    }

    private JTextArea pointable(String text, Ink ink, Set<Pos> tiles) {
        JTextArea line =
                Widgets.styled(Widgets.paragraph(text, ink), "font: -1; margin: 0,0,0,0; foreground: " + ink.style());
        line.addMouseListener(new MouseAdapter() {
            @Override
            public void mouseEntered(MouseEvent event) {
                shade(tiles);
            }

            @Override
            public void mouseExited(MouseEvent event) {
                shade(Set.of());
            }
        });
        return line;
    }

    private void shade(Set<Pos> tiles) {
        shaded = tiles;
        bench.repaintBoard();
    }
}
