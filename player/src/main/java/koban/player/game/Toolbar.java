package koban.player.game;

import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JToggleButton;
import javax.swing.SwingConstants;
import koban.board.theme.Icons;
import koban.board.theme.Ink;
import koban.board.theme.Theme;
import koban.board.widgets.On;
import koban.board.widgets.Pips;
import koban.board.widgets.Widgets;
import koban.map.Settings;
import koban.player.attempt.Attempt;
import koban.player.parts.Controls;
import net.miginfocom.swing.MigLayout;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignL;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;
import org.kordamp.ikonli.materialdesign2.MaterialDesignT;
import org.kordamp.ikonli.materialdesign2.MaterialDesignU;
import org.kordamp.ikonli.materialdesign2.MaterialDesignV;

/** The map's name and the game's switches, over the board. */
final class Toolbar extends JPanel {
    private static final int NARROWEST_WITH_WORDS = 720;

    private final JLabel title = Widgets.styled(new JLabel(), "font: bold +4");
    private final JToggleButton shading = new JToggleButton();
    private final JToggleButton sound = new JToggleButton();
    private final JButton undo = new JButton();

    Toolbar(Attempt run, JLabel pointedAt, PlayerCommands commands) {
        super(new MigLayout("insets 4 8 4 8, gap 6, hidemode 3, aligny center"));
        Settings settings = run.game().map().settings();
        title.setText(settings.name());
        title.setName("Map name");
        JLabel danger = Widgets.muted("Danger");
        danger.setIcon(new Pips(settings.danger(), Ink.BAD));
        danger.setHorizontalTextPosition(SwingConstants.LEADING);
        danger.setToolTipText("Danger " + settings.danger());
        danger.getAccessibleContext().setAccessibleName("Danger " + settings.danger());
        JButton menu =
                Controls.tool(new JButton("Menu"), "Pause, menu and help", "P", MaterialDesignM.MENU, commands::pause);
        add(menu);
        add(title, "wmin 0, gapleft 6");
        add(danger, "gapleft 8");
        add(pointedAt, "pushx, growx, w 0:0:");
        undo.setText("Undo");
        undo.setVisible(run.practice());
        add(Controls.tool(undo, "Undo", "U", MaterialDesignU.UNDO, commands::undo));
        JButton hint =
                Controls.tool(new JButton("Hint"), "Hint", "T", MaterialDesignL.LIGHTBULB_ON_OUTLINE, commands::hint);
        hint.setToolTipText("The next step of a careful player. It costs the second star (T)");
        hint.setVisible(run.offersHints());
        add(hint);
        shading.setText("Shade");
        add(Controls.tool(
                shading,
                "Shade the tiles that are ruled out",
                "H",
                MaterialDesignT.TEXTURE_BOX,
                commands::switchShading));
        add(Controls.tool(
                new JButton(),
                "Whole map, or the usual view",
                "0",
                MaterialDesignF.FIT_TO_PAGE_OUTLINE,
                () -> commands.zoom(0)));
        add(Controls.tool(sound, "Sound", "V", MaterialDesignV.VOLUME_HIGH, commands::switchSound));
        On.resize(this, () -> {
            // Where it is narrow the words give way, so that the map's name and the pointed tile's cost need not.
            boolean wide = getWidth() >= Theme.scale(NARROWEST_WITH_WORDS);
            danger.setText(wide ? "Danger" : "");
            undo.setText(wide ? "Undo" : "");
            hint.setText(wide ? "Hint" : "");
            shading.setText(wide ? "Shade" : "");
        });
    }

    void show(GameOptions options) {
        shading.setSelected(options.shading());
        sound.setSelected(options.sound());
        sound.setIcon(Icons.of(options.sound() ? MaterialDesignV.VOLUME_HIGH : MaterialDesignV.VOLUME_OFF, 20));
    }
}
