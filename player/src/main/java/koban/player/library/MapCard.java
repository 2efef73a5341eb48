package koban.player.library;

import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import koban.board.Scene;
import koban.board.theme.Ink;
import koban.board.widgets.Pips;
import koban.board.widgets.Widgets;
import koban.format.text.Numbers;
import koban.geometry.Area;
import koban.map.TileMap;
import koban.player.effects.Tween;
import koban.player.levels.Level;
import koban.player.levels.MapSummary;
import koban.player.levels.Origin;
import koban.player.parts.Controls;
import koban.player.parts.PanelButton;
import koban.player.parts.Stars;
import koban.player.saves.KeptGame;
import koban.player.saves.PlayMode;
import koban.player.saves.Progress;
import koban.player.saves.Records;
import koban.prose.GameWords;
import koban.rules.gear.Loadout;
import net.miginfocom.swing.MigLayout;

/** A map in the library: a picture that spoils nothing, its danger and wealth, and the player's record on it. */
final class MapCard extends PanelButton {
    private final MapSummary map;
    private final Stars stars = new Stars(19, 0);
    private final JLabel record = Widgets.styled(new JLabel(), "font: -2; foreground: " + Ink.MUTED.style());
    private final JLabel badge = new JLabel();
    private final JLabel loot = Widgets.styled(new JLabel(), "font: -2; foreground: " + Ink.MUTED.style());
    private final boolean followsAnother;

    /** @param number its place in the campaign, or 0 */
    MapCard(MapSummary map, Callable<Level> level, int number, Runnable play) {
        super(map.name(), new MigLayout("insets 5 5 4 5, gap 4 1, fill", "[0:0, grow][]"), play);
        this.map = map;
        followsAnother = number > 1;
        JComponent picture =
                new Thumbnail(() -> Scene.atStart(closeUp(level.call().map())));
        picture.setLayout(new MigLayout("insets 5"));
        picture.add(badge, "wmin 0");
        add(picture, "span, grow, pushy, w 0:0:, h 104:104:, gapbottom 3");
        add(Widgets.heading((number == 0 ? "" : number + ". ") + map.name()), "span, growx, w 0:0:, gapleft 2");
        add(pips("Danger", map.danger(), Ink.BAD), "wmin 0, gapleft 2");
        add(stars, "wrap, alignx right");
        add(pips("Wealth", map.wealth(), Ink.GOLD), "wmin 0, gapleft 2");
        add(record, "alignx right, gapright 2, wrap");
        add(loot, "span, growx, w 0:0:, gapleft 2");
    }

    static JComponent picture(TileMap map) {
        return new Thumbnail(Scene.atStart(closeUp(map)));
    }

    Origin origin() {
        return map.origin();
    }

    /** Says whether the map has been won. */
    boolean show(Records records, Progress progress, PlayMode mode) {
        Optional<Records.Best> best = records.bestOn(map.origin());
        int won = best.map(Records.Best::stars).orElse(0);
        Loadout carried = records.loadoutFor(map.origin())
                .filter(any -> mode != PlayMode.RACE)
                .orElse(Loadout.FRESH);
        loot.setText(
                followsAnother || !carried.equals(Loadout.FRESH) ? "Starts with " + ProgressWords.of(carried) : " ");
        showGame(progress, mode);
        stars.show(won, Tween.DONE);
        record.setText(best.map(one -> "Best " + Numbers.grouped(one.score())).orElse(""));
        getAccessibleContext()
                .setAccessibleDescription("Danger " + map.danger() + ", wealth " + map.wealth() + ", "
                        + Numbers.counted(won, "star") + ". "
                        + String.join(" ", badge.getText(), record.getText(), loot.getText()));
        return best.isPresent();
    }

    /** The game that a click continues, or else one that waits in another mode. */
    private void showGame(Progress progress, PlayMode mode) {
        Optional<KeptGame> game = Stream.concat(Stream.of(mode), Stream.of(PlayMode.values()))
                .flatMap(one -> progress.on(map.origin(), one).stream())
                .findFirst();
        boolean continues = game.filter(kept -> kept.mode() == mode).isPresent();
        badge.setText(game.map(kept -> continues
                        ? "Continue · " + ProgressWords.of(kept)
                        : "Unfinished in " + GameWords.name(kept.mode()))
                .orElse(""));
        badge.setVisible(game.isPresent());
        Widgets.styled(
                badge,
                "font: bold -1; arc: 10; border: 3,8,3,8; background: " + (continues ? Ink.ACCENT : Ink.CARD).style()
                        + "; foreground: " + (continues ? Ink.ON_ACCENT : Ink.TEXT).style());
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
        Area near = map.area().around(map.start(), 2 * sight + 1, sight + 1);
        return map.reframed(near, map.terrain(near.x(), near.y()));
    }

    private static JComponent pips(String name, int level, Ink ink) {
        JPanel row = Controls.panel("insets 0, gap 2", "[44!][]");
        row.add(Widgets.styled(new JLabel(name), "font: -2; foreground: " + Ink.MUTED.style()));
        row.add(new JLabel(new Pips(level, ink)));
        return row;
    }
}
