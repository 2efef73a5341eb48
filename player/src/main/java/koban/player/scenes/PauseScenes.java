package koban.player.scenes;

import java.awt.Dimension;
import java.awt.event.KeyEvent;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.SwingConstants;
import koban.board.art.Art;
import koban.board.theme.Ink;
import koban.board.widgets.Widgets;
import koban.content.Item;
import koban.content.Jutsu;
import koban.map.Feature;
import koban.map.TileMap;
import koban.player.parts.Choice;
import koban.player.parts.Controls;
import koban.player.parts.KeyCap;
import koban.prose.GameWords;
import koban.rules.PlayerView;
import koban.rules.explore.Warmth;

/** The two scenes that stop the clock: the pause, which is also the help, and the avatar's pack. */
final class PauseScenes {
    private static final List<List<String>> KEYS = List.of(
            List.of("Arrows", "Step (or W A S D)"),
            List.of("Click", "Walk to a tile"),
            List.of("Shift", "With arrows: point at a tile"),
            List.of("Enter", "Walk to the tile pointed at"),
            List.of("M", "Mark it (or right-click)"),
            List.of("H", "Shade what is ruled out"),
            List.of("T", "A hint, among mounds"),
            List.of("E", "Buy energy (Shift: all you can)"),
            List.of("I", "Your pack, and signs you have read"),
            List.of("U", "Undo, in practice"),
            List.of("+ − 0", "Zoom in, out, whole map"),
            List.of("PgUp", "Scroll the log or pack (or PgDn)"),
            List.of("V", "Sound on or off"),
            List.of("P", "Pause"));

    private PauseScenes() {}

    static Tableau pause(List<Choice> more, Runnable resume) {
        JPanel sheet = Controls.panel("insets 4 0 8 0, wrap 4, gap 8 6, alignx center", "[right][]24[right][]");
        JPanel warmths = Controls.panel("insets 0 0 8 0, gap 14", "");
        for (Warmth warmth : List.of(Warmth.COLD, Warmth.COOL, Warmth.WARM, Warmth.HOT)) {
            warmths.add(new JLabel(GameWords.name(warmth), Art.warmth(warmth).icon(26), SwingConstants.LEADING));
        }
        sheet.add(new JLabel("Each tile that you visit shows how near the treasure is:"), "span, alignx center");
        sheet.add(warmths, "span, alignx center");
        for (List<String> key : KEYS) {
            JLabel meaning = new JLabel(key.get(1));
            meaning.getAccessibleContext().setAccessibleName(key.get(0) + ": " + key.get(1));
            sheet.add(new JLabel(new KeyCap(key.get(0))));
            sheet.add(meaning, "wmin 0");
        }
        JScrollPane pane = Controls.scrolling(onCard(sheet));
        pane.setMinimumSize(new Dimension(
                sheet.getPreferredSize().width + pane.getVerticalScrollBar().getPreferredSize().width, 0));
        List<Choice> choices = new ArrayList<>(List.of(Choice.of(KeyEvent.VK_ENTER, "Resume", resume)));
        choices.addAll(more);
        return new Tableau(
                "Paused", "Find the hidden treasure. A step costs the energy shown on its tile.", pane, choices);
    }

    static Tableau pack(TileMap map, PlayerView view, Runnable close) {
        JPanel list = Controls.panel("insets 4, wrap 3, gap 10 4", "[][][grow]");
        for (String sign : signsRead(view)) {
            list.add(new JLabel(Art.feature(new Feature.Sign("")).icon(32)));
            list.add(Widgets.paragraph(sign, Ink.TEXT), "spanx 2, growx, w 0:540:");
        }
        for (Item item : new LinkedHashSet<>(view.items())) {
            int copies = Collections.frequency(view.items(), item);
            list.add(new JLabel(Art.item(map, item).icon(32)));
            list.add(Widgets.heading(item.name() + (copies > 1 ? " ×" + copies : "")));
            list.add(Widgets.paragraph(item.text(), Ink.TEXT), "growx, wmin 0, w 100");
        }
        for (Jutsu jutsu : view.jutsu()) {
            list.add(new JLabel(Art.jutsu(jutsu.kind()).icon(32)));
            list.add(Widgets.heading(GameWords.name(jutsu.kind())));
            list.add(
                    Widgets.paragraph(
                            "A jutsu for " + jutsu.chakra() + " chakra: " + GameWords.effect(jutsu) + ".", Ink.TEXT),
                    "growx, wmin 0, w 100");
        }
        return new Tableau(
                "Your pack",
                "Attack " + view.attack() + ", defence " + view.defence(),
                Controls.scrolling(onCard(list)),
                List.of(Choice.of(KeyEvent.VK_ENTER, "Close", close)));
    }

    private static List<String> signsRead(PlayerView view) {
        return view.featuresIn(view.area()).stream()
                .map(placed -> placed.feature() instanceof Feature.Sign sign
                        ? sign.text().strip()
                        : "")
                .filter(text -> !text.isEmpty())
                .distinct()
                .toList();
    }

    private static JPanel onCard(JPanel panel) {
        panel.setOpaque(true);
        return Widgets.styled(panel, "background: " + Ink.CARD.style());
    }
}
