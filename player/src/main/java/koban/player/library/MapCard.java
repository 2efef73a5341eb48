package koban.player.library;

import java.util.Optional;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import koban.board.Scene;
import koban.board.theme.Ink;
import koban.board.widgets.Pips;
import koban.board.widgets.Widgets;
import koban.fields.Range;
import koban.format.text.Numbers;
import koban.geometry.Area;
import koban.map.Settings;
import koban.map.TileMap;
import koban.player.effects.Tween;
import koban.player.levels.Level;
import koban.player.parts.Controls;
import koban.player.parts.PanelButton;
import koban.player.parts.Stars;
import koban.player.saves.Records;
import net.miginfocom.swing.MigLayout;

/** A map in the library: a picture that spoils nothing, its danger and wealth, and the player's record on it. */
final class MapCard extends PanelButton {
    private final Level level;
    private final Stars stars = new Stars(19, 0);
    private final JLabel record = Widgets.styled(new JLabel(), "font: -2; foreground: " + Ink.MUTED.style());

    MapCard(Level level, String number, Runnable play) {
        super(level.map().settings().name(), new MigLayout("insets 5 5 4 5, gap 4 1, fill", "[0:0, grow][]"), play);
        this.level = level;
        Settings settings = level.map().settings();
        add(picture(level.map()), "span, grow, pushy, h 118:118:, gapbottom 3");
        add(Widgets.heading(number + settings.name()), "span, growx, w 0:0:, gapleft 2");
        add(pips("Danger", settings.danger(), Ink.BAD), "wmin 0, gapleft 2");
        add(stars, "wrap, alignx right");
        add(pips("Wealth", settings.wealth(), Ink.GOLD), "wmin 0, gapleft 2");
        add(record, "alignx right, gapright 2");
    }

    static JComponent picture(TileMap map) {
        return new Thumbnail(Scene.atStart(closeUp(map)));
    }

    /** Says whether the map has been won. */
    boolean show(Records records) {
        Optional<Records.Best> best = records.bestOn(level.origin());
        int won = best.map(Records.Best::stars).orElse(0);
        int items = records.loadoutFor(level.origin()).items().size();
        Settings settings = level.map().settings();
        stars.show(won, Tween.DONE);
        record.setText(best.map(one -> "Best " + Numbers.grouped(one.score())).orElse(""));
        setToolTipText(items == 0 ? null : "You arrive with " + Numbers.counted(items, "item"));
        getAccessibleContext()
                .setAccessibleDescription("Danger " + settings.danger() + ", wealth " + settings.wealth() + ", "
                        + Numbers.counted(won, "star") + ". " + record.getText());
        return best.isPresent();
    }

    /** Marks this as the campaign's first map that is still to be won. */
    void markAsNext(boolean next) {
        Widgets.styled(
                record,
                next
                        ? "font: bold -1; foreground: " + Ink.ACCENT.style()
                        : "font: -2; foreground: " + Ink.MUTED.style());

        if (next) {
            record.setText("Play next");
        }
    }

    /** Where sight is short, the whole map would be a picture of fog. */
    private static TileMap closeUp(TileMap map) {
        Integer sight = map.settings().sight();
        if (sight == null) {
            return map;
        }
        int width = Math.min(map.width(), 2 * sight + 1);
        int height = Math.min(map.height(), sight + 1);
        int left = new Range(0, map.width() - width).clamp(map.start().x() - width / 2);
        int top = new Range(0, map.height() - height).clamp(map.start().y() - height / 2);
        return map.reframed(new Area(left, top, width, height), map.terrain(left, top));
    }

    private static JComponent pips(String name, int level, Ink ink) {
        JPanel row = Controls.panel("insets 0, gap 2", "[44!][]");
        row.add(Widgets.styled(new JLabel(name), "font: -2; foreground: " + Ink.MUTED.style()));
        row.add(new JLabel(new Pips(level, ink)));
        return row;
    }
}
