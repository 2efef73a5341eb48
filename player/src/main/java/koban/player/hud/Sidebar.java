package koban.player.hud;

import java.awt.Rectangle;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.SwingConstants;
import koban.board.art.Art;
import koban.board.theme.Ink;
import koban.board.widgets.Widgets;
import koban.content.Item;
import koban.format.text.Numbers;
import koban.geometry.Direction;
import koban.map.Feature;
import koban.map.KeyColor;
import koban.map.TileMap;
import koban.player.attempt.Attempt;
import koban.player.attempt.StepKeys;
import koban.player.effects.Animator;
import koban.player.parts.Controls;
import koban.player.parts.KeyCap;
import koban.player.parts.PanelButton;
import koban.rules.PlayerView;
import koban.rules.chest.Formulas;
import koban.rules.chest.Hunt;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** Everything about the avatar, beside the board. */
public final class Sidebar extends JPanel {
    private static final int ITEMS_SHOWN = 6;

    private final Lineup lineup = new Lineup();
    private final Meter energy;
    private final Meter time;
    private final Meter hp;
    private final Meter chakra;
    private final JLabel ryo = Widgets.heading("");
    private final JLabel reserve = small("Reserve");
    private final JLabel forSale = small("For sale");
    private final JLabel attack = Widgets.named(new JLabel(Art.SWORD.icon(20)), "Attack");
    private final JLabel defence = Widgets.named(new JLabel(Art.SHIELD.icon(20)), "Defence");
    private final JPanel keys = Widgets.named(Controls.panel("insets 0, gap 0", ""), "Keys");
    private final JButton buy = new JButton();
    private final DirectionPad pad;
    private final WarmthScale warmthScale = new WarmthScale();
    private final JLabel huntTitle = Widgets.heading("");
    private final TornMap tornMap;
    private final JButton pack;
    private final Log log = new Log();
    private @Nullable List<Item> packed;
    private List<KeyColor> held = List.of();

    public Sidebar(Animator animator, Consumer<Direction> step, Runnable buyEnergy, Runnable openPack) {
        super(new MigLayout("insets 12 14 8 14, wrap, gap 6, hidemode 3, fillx", "[0:256, fill, grow]"));
        energy = new Meter("Energy", Art.ENERGY, Ink.ENERGY, true, animator);
        time = new Meter("Time", Art.HOURGLASS, Ink.MUTED, false, animator);
        hp = new Meter("HP", Art.HP, Ink.HP, false, animator);
        chakra = new Meter("Chakra", Art.CHAKRA, Ink.CHAKRA, false, animator);
        pad = new DirectionPad(step);
        tornMap = new TornMap(animator);
        pack = new PanelButton("Pack", new MigLayout("insets 4 8 4 8, gap 2", "", "[30!]"), openPack);
        ryo.setIcon(Art.RYO.icon(24));
        ryo.setName("Ryo");
        buy.setName("Buy");
        buy.setIcon(new KeyCap("E"));
        buy.setHorizontalTextPosition(SwingConstants.LEADING);
        add(lineup);
        add(energy, "gapbottom 0");
        reserve.setIcon(Art.TRAP.icon(16));
        reserve.setToolTipText("Hidden penalties take at most this much more. The rest is yours to plan with");
        add(reserve, "gaptop 0, wmin 0");
        add(time);
        add(hp, "split 2, sgx, gapright 8");
        add(chakra, "sgx");
        add(attack, "split 3, growx 0, h 24!");
        add(defence, "growx 0, gapleft 8");
        add(keys, "growx 0, gapleft push, wmin 0");
        // A hidden Buy keeps its half of the cell, or the pad would move up into it.
        add(ryo, "split 2, wmin 0, h 28!");
        add(Widgets.styled(Controls.wire(buy, buyEnergy), "font: -1; margin: 2,8,2,6"), "growx 0, hidemode 2");
        forSale.setHorizontalAlignment(SwingConstants.TRAILING);
        add(forSale, "gaptop 0, wmin 0");
        add(pad);
        add(warmthScale);
        add(huntTitle, "gapbottom 0");
        add(tornMap, "h 66!");
        add(pack);
        add(log, "w 0:0:, h 56:56:, growy, pushy");
    }

    /** How much one press of Buy buys: a tenth of the starting energy, and at least 5. */
    public static int usualPurchase(PlayerView view) {
        return Math.min(view.buyableEnergy(), Math.max(5, view.settings().energy() / 10));
    }

    /** Bars glide only where the same avatar goes on from the last view. */
    public void show(Attempt run, boolean glide) {
        PlayerView view = run.view();
        lineup.setVisible(run.isRace());
        lineup.show(run);
        energy.show(
                view.energy(),
                Math.max(view.energy(), view.settings().energy()),
                Numbers.grouped(view.energy()),
                glide);
        hp.show(view.hp(), view.maxHp(), Integer.toString(view.hp()), glide);
        chakra.show(view.chakra(), view.maxChakra(), Integer.toString(view.chakra()), glide);
        energy.reserve(view.reserve());
        reserve.setVisible(run.game().map().reserve() > 0);
        say(
                reserve,
                view.reserve() == 0
                        ? "No hidden penalty takes any more"
                        : "Reserve " + Numbers.grouped(view.reserve()) + ", for hidden penalties");
        say(attack, "Attack " + view.attack());
        say(defence, "Defence " + view.defence());
        showKeys(view.keys());
        showTime(view);
        showPurse(view);
        pad.show(view, run.people() > 1);
        warmthScale.show(view);
        showHunt(view);
        showItems(run.game().map(), view.items(), run.keysInUse().contains(StepKeys.IJKL) ? "C" : "I");
        log.show(run);
    }

    /** Marks on the energy bar what a walk would cost. */
    public void plan(long cost) {
        energy.plan(cost);
    }

    /** Down the log for a positive number. In a low window the sidebar scrolls too: down to the log, and back up. */
    public void scrollLog(int pages) {
        if (pages > 0 && log.getVisibleRect().height < log.getHeight()) {
            scrollRectToVisible(log.getBounds());
        } else if (!log.scroll(pages) && pages < 0) {
            scrollRectToVisible(new Rectangle());
        }
    }

    private static JLabel small(String name) {
        return Widgets.named(Widgets.styled(new JLabel(), "font: -1; foreground: " + Ink.MUTED.style()), name);
    }

    private static void say(JLabel label, String text) {
        label.setText(text);
        label.getAccessibleContext().setAccessibleName(text);
    }

    private void showKeys(List<KeyColor> colors) {
        if (colors.equals(held)) {
            return;
        }
        held = colors;
        keys.removeAll();
        for (KeyColor color : colors) {
            Feature key = new Feature.Key(color);
            JLabel picture = Widgets.named(new JLabel(Art.feature(key).icon(24)), key.summary());
            picture.setToolTipText("You hold the " + key.summary());
            keys.add(picture, "wmin 12");
        }
        keys.revalidate();
        keys.repaint();
    }

    private void showTime(PlayerView view) {
        Integer left = view.timeLeft();
        Integer timer = view.settings().timer();
        time.setVisible(left != null);
        if (left != null && timer != null) {
            time.show(left, timer, Numbers.clock(left), false);
        }
    }

    private void showPurse(PlayerView view) {
        int amount = usualPurchase(view);
        int quoted = Math.max(1, amount);
        ryo.setText(Numbers.grouped(view.ryo()) + " ryo");
        boolean sold = view.energyPrice() > 0 && !Objects.equals(view.settings().energyForSale(), 0);
        buy.setVisible(sold);
        Integer stock = view.energyForSale();
        forSale.setVisible(stock != null && sold);
        say(
                forSale,
                stock == null || stock == 0
                        ? "No energy left for sale"
                        : Numbers.grouped(stock) + " energy left for sale");
        buy.setEnabled(amount > 0 && !view.isFighting());
        String price = Numbers.grouped((long) quoted * view.energyPrice());
        buy.setText("Buy " + quoted + " for " + price);
        buy.setToolTipText("Buy " + quoted + " energy for " + price + " ryo");
        buy.getAccessibleContext().setAccessibleName(buy.getToolTipText());
    }

    private void showHunt(PlayerView view) {
        Hunt hunt = view.hunt();
        int needed = Formulas.piecesNeeded(view.settings());
        int found = hunt == null ? 0 : hunt.collected();
        huntTitle.setText("Treasure map: " + found + " of " + needed + " pieces");
        tornMap.show(found, needed);

        huntTitle.setVisible(hunt != null);
        tornMap.setVisible(hunt != null);
    }

    private void showItems(TileMap map, List<Item> items, String key) {
        if (items.equals(packed)) {
            return;
        }
        packed = items;
        pack.removeAll();
        if (items.isEmpty()) {
            pack.add(Widgets.muted("No items yet"));
        } else if (items.size() > ITEMS_SHOWN) {
            pack.add(Widgets.muted("+" + (items.size() - ITEMS_SHOWN)));
        }
        for (Item item : items.subList(Math.max(0, items.size() - ITEMS_SHOWN), items.size())) {
            pack.add(new JLabel(Art.item(map, item).icon(28)), "wmin 0");
        }
        pack.add(new JLabel(new KeyCap(key)), "pushx, alignx right");
        pack.setToolTipText("Your pack: " + Numbers.counted(items.size(), "item"));
        pack.getAccessibleContext().setAccessibleDescription(pack.getToolTipText());
        pack.revalidate();
        pack.repaint();
    }
}
