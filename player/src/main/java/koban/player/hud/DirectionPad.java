package koban.player.hud;

import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.SwingConstants;
import koban.board.art.Art;
import koban.board.widgets.Widgets;
import koban.geometry.Direction;
import koban.map.TileMap;
import koban.player.parts.Controls;
import koban.prose.GameWords;
import koban.rules.PlayerView;
import koban.rules.explore.Warmth;
import net.miginfocom.swing.MigLayout;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;

/** Four direction buttons, each with its cost, around the warmth of the tile underfoot. */
final class DirectionPad extends JPanel {
    private static final int DOUBLE_CLICK_MILLIS = 400;

    private final Map<Direction, JButton> buttons = new EnumMap<>(Direction.class);
    private final JLabel warmth = Widgets.styled(new JLabel("", SwingConstants.CENTER), "font: bold");

    DirectionPad(Consumer<Direction> step) {
        super(new MigLayout(
                "insets 0, gap 4, fillx",
                "[0:80, fill, grow, sg][0:80, fill, grow, sg][0:80, fill, grow, sg]",
                "[32!, fill]"));
        add(button(Direction.UP, MaterialDesignA.ARROW_UP_BOLD, step), "cell 1 0");
        add(button(Direction.LEFT, MaterialDesignA.ARROW_LEFT_BOLD, step), "cell 0 1");
        add(button(Direction.RIGHT, MaterialDesignA.ARROW_RIGHT_BOLD, step), "cell 2 1");
        add(button(Direction.DOWN, MaterialDesignA.ARROW_DOWN_BOLD, step), "cell 1 2");
        add(warmth, "cell 1 1");
        warmth.setName("Warmth");
    }

    /** @param shared by several people, so that the second half of a double click would be another's step */
    void show(PlayerView view, boolean shared) {
        buttons.forEach((direction, button) -> {
            int cost = view.cost(direction);
            boolean open = cost != TileMap.BLOCKED;
            button.setMultiClickThreshhold(shared ? DOUBLE_CLICK_MILLIS : 0);
            button.setText(open ? Integer.toString(cost) : "–");
            button.setEnabled(open && !view.isFighting() && cost <= view.energy() + view.buyableEnergy());
            button.getAccessibleContext()
                    .setAccessibleName(GameWords.name(direction) + (open ? ", costs " + cost : ", blocked"));
        });
        Warmth here = view.warmth(view.at().x(), view.at().y());
        warmth.setText(here == null ? "" : GameWords.name(here));
        warmth.setIcon((here == null ? Art.COMPASS : Art.warmth(here)).icon(26));
    }

    private JButton button(Direction direction, Ikon arrow, Consumer<Direction> step) {
        JButton button = Controls.button(GameWords.name(direction), arrow, () -> step.accept(direction));
        button.setToolTipText("Step " + direction.name().toLowerCase(Locale.ROOT) + ", for this much energy");
        buttons.put(direction, button);
        return Widgets.styled(button, "font: bold +3; margin: 2,2,2,2");
    }
}
