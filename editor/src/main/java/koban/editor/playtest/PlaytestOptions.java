package koban.editor.playtest;

import com.formdev.flatlaf.FlatClientProperties;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import javax.swing.AbstractButton;
import javax.swing.JButton;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JTextField;
import javax.swing.JToggleButton;
import koban.board.theme.Icons;
import koban.board.widgets.Buttons;
import koban.board.widgets.On;
import koban.board.widgets.Widgets;
import koban.geometry.Pos;
import koban.player.game.GamePanel;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignD;
import org.kordamp.ikonli.materialdesign2.MaterialDesignE;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;

/** The controls over a playtest. What they are set to, the seed included, holds for the next playtest too. */
final class PlaytestOptions {
    private static final int SHORT_SEEDS = 1_000_000;

    private long seed = freshSeed();
    private @Nullable Pos burial;
    private boolean showsHidden;
    private boolean keepsTrail = true;

    long seed() {
        return seed;
    }

    boolean keepsTrail() {
        return keepsTrail;
    }

    void buryAt(Pos mound) {
        burial = mound;
    }

    /** Buries the treasure as it was last chosen, if the map still has that mound. */
    JComponent burialBox(GamePanel game) {
        List<Pos> mounds = game.game().map().mounds();
        JComboBox<String> box = new JComboBox<>(new String[] {"Buried by the seed"});
        mounds.forEach(mound -> box.addItem("Buried at " + mound.x() + ", " + mound.y()));
        Widgets.named(box, "Burial").setToolTipText("The mound that hides the treasure. A change starts over (F9)");
        // The arrow keys and Escape stay with the game.
        box.setFocusable(false);
        On.keyInWindow(box, "F9", () -> box.setSelectedIndex((box.getSelectedIndex() + 1) % box.getItemCount()));
        box.addActionListener(event -> {
            burial = box.getSelectedIndex() == 0 ? null : mounds.get(box.getSelectedIndex() - 1);
            game.bury(burial);
        });
        if (burial != null && mounds.contains(burial)) {
            box.setSelectedIndex(mounds.indexOf(burial) + 1);
        }
        return box;
    }

    List<JComponent> controlsFor(GamePanel game) {
        game.showHidden(showsHidden);
        JTextField seedBox = seedBox(game);
        JLabel seedLabel = new JLabel("Seed");
        seedLabel.setLabelFor(seedBox);
        return List.of(
                control(
                        new JButton(),
                        "Start over",
                        MaterialDesignR.RESTART,
                        "F5",
                        () -> game.restart(game.game().seed())),
                control(
                        new JToggleButton("", showsHidden),
                        "Show hidden tiles",
                        MaterialDesignE.EYE_OUTLINE,
                        "F6",
                        () -> {
                            showsHidden = !showsHidden;
                            game.showHidden(showsHidden);
                        }),
                control(
                        new JToggleButton("", keepsTrail),
                        "Keep the trail",
                        MaterialDesignS.SHOE_PRINT,
                        "F7",
                        () -> keepsTrail = !keepsTrail),
                seedLabel,
                seedBox,
                control(
                        new JButton(),
                        "New seed",
                        MaterialDesignD.DICE_5_OUTLINE,
                        "F8",
                        () -> restart(game, freshSeed())));
    }

    private JTextField seedBox(GamePanel game) {
        JTextField box = new JTextField(6);
        box.setName("Seed");
        box.setToolTipText("The same seed gives the same burial, chests and dice. Type one and press Enter");
        Runnable show = () -> {
            box.setText(String.valueOf(game.game().seed()));
            box.setCaretPosition(0);
        };
        show.run();
        game.onChange(() -> {
            if (!box.hasFocus()) {
                show.run();
            }
        });
        box.addActionListener(event -> {
            boolean whole = box.getText().strip().matches("-?[0-9]{1,18}");
            box.putClientProperty(FlatClientProperties.OUTLINE, whole ? null : FlatClientProperties.OUTLINE_ERROR);
            if (whole) {
                restart(game, Long.parseLong(box.getText().strip()));
            }
        });
        return box;
    }

    private void restart(GamePanel game, long chosen) {
        seed = chosen;
        game.restart(chosen);
        game.requestFocusInWindow();
    }

    private static JComponent control(AbstractButton button, String name, Ikon glyph, String key, Runnable action) {
        Buttons.flat(button, name, action);
        button.setText(name);
        button.setIcon(Icons.of(glyph));
        button.setToolTipText(name + " (" + key + ")");
        On.keyInWindow(button, key, () -> button.doClick(0));
        return button;
    }

    private static long freshSeed() {
        return ThreadLocalRandom.current().nextInt(SHORT_SEEDS);
    }
}
