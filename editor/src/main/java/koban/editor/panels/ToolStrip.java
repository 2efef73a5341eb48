package koban.editor.panels;

import java.util.function.BooleanSupplier;
import javax.swing.AbstractButton;
import javax.swing.Box;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JToolBar;
import koban.board.theme.Icons;
import koban.board.theme.Ink;
import koban.board.widgets.Buttons;
import koban.board.widgets.Widgets;
import koban.editor.campaign.CampaignCommands;
import koban.editor.canvas.ViewSwitch;
import koban.editor.commands.CommandButtons;
import koban.editor.controls.Form;
import koban.editor.tools.Tool;
import koban.editor.tools.ToolOptions;
import koban.editor.tools.Toolbox;
import net.miginfocom.swing.MigLayout;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignB;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignE;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignG;
import org.kordamp.ikonli.materialdesign2.MaterialDesignI;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;
import org.kordamp.ikonli.materialdesign2.MaterialDesignN;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;
import org.kordamp.ikonli.materialdesign2.MaterialDesignU;
import org.kordamp.ikonli.materialdesign2.MaterialDesignV;

/** The toolbar: files, undo, the tools with the options of the one in hand, the view's switches and Playtest. */
public final class ToolStrip extends JPanel {
    private final Toolbox toolbox;
    private final AbstractButton campaign;
    private final JButton playtest;
    private final int wordsWidth;
    private final JToolBar view = new JToolBar();

    public ToolStrip(Toolbox toolbox, CommandButtons buttons) {
        super(new MigLayout("insets 2 4 2 10, gap 4, fillx, hidemode 3", "[][][grow][]8[]4[]"));
        this.toolbox = toolbox;
        Widgets.styled(this, "border: 0,0,1,0," + Ink.LINE.style());
        add(tools(buttons));
        add(options(buttons), "wmin 0");
        add(Box.createHorizontalGlue());
        for (ViewSwitch which : ViewSwitch.values()) {
            view.add(buttons.plain(which.title(), glyph(which)));
        }
        add(view, "wmin 0, hidemode 2");
        campaign = buttons.plain(CampaignCommands.SHOW, MaterialDesignM.MAP_MARKER_PATH);
        playtest = Widgets.primary(Buttons.aside("Playtest", () -> buttons.run("Playtest")));
        playtest.setIcon(Icons.of(MaterialDesignP.PLAY));
        playtest.setToolTipText("Play this map as it is now (F5)");
        add(campaign);
        add(Widgets.named(playtest, "Playtest"));
        showWords(false);
        int bare = campaign.getPreferredSize().width + playtest.getPreferredSize().width;
        showWords(true);
        wordsWidth = campaign.getPreferredSize().width + playtest.getPreferredSize().width - bare;
    }

    /** In a narrow window the view's switches give way whole, as the View menu has them too; then the last buttons' words. */
    @Override
    public void doLayout() {
        int others = getPreferredSize().width
                - (view.isVisible() ? view.getPreferredSize().width : 0)
                + (campaign.getText().isEmpty() ? wordsWidth : 0);
        showWords(others <= getWidth());
        view.setVisible(others + view.getPreferredSize().width <= getWidth());
        // The layout would go on with the sizes that it has just measured.
        invalidate();
        super.doLayout();
    }

    private void showWords(boolean shown) {
        campaign.setText(shown ? "Campaign" : "");
        playtest.setText(shown ? "Playtest" : "");
    }

    private static JToolBar tools(CommandButtons buttons) {
        JToolBar bar = new JToolBar();
        bar.add(buttons.plain("New…", MaterialDesignF.FILE_PLUS_OUTLINE));
        bar.add(buttons.plain("Open…", MaterialDesignF.FOLDER_OPEN_OUTLINE));
        bar.add(buttons.plain("Save", MaterialDesignC.CONTENT_SAVE_OUTLINE));
        bar.addSeparator();
        bar.add(buttons.plain("Undo", MaterialDesignU.UNDO));
        bar.add(buttons.plain("Redo", MaterialDesignR.REDO));
        for (Tool tool : Tool.values()) {
            if (tool == Tool.BRUSH || tool == Tool.MOVE) {
                bar.addSeparator();
            }
            bar.add(buttons.plain(tool.title(), glyph(tool)));
        }
        bar.addSeparator();
        bar.add(buttons.plain("Mirror left and right", MaterialDesignR.REFLECT_HORIZONTAL));
        bar.add(buttons.plain("Mirror top and bottom", MaterialDesignR.REFLECT_VERTICAL));
        return bar;
    }

    private JPanel options(CommandButtons buttons) {
        JPanel options = new JPanel(new MigLayout("insets 0, gap 10, hidemode 3"));
        JComponent size =
                Form.loneNumber("Brush size", ToolOptions.SIZE, toolbox::size, toolbox::setSize, toolbox::onChange);
        JComponent density = Form.loneNumber(
                "Scatter density",
                ToolOptions.DENSITY,
                () -> toolbox.options().density(),
                number -> toolbox.setOptions(toolbox.options().withDensity(number)),
                toolbox::onChange);
        options.add(shownWhen(() -> toolbox.tool().usesSize(), labelled("Size", size)));
        options.add(shownWhen(() -> toolbox.tool() == Tool.SCATTER, labelled("Density %", density)));
        AbstractButton filled = buttons.plain("Filled shapes", MaterialDesignS.SQUARE_OPACITY);
        filled.setText("Filled");
        options.add(shownWhen(() -> toolbox.tool().isShape(), filled));
        return options;
    }

    private static JPanel labelled(String label, JComponent box) {
        JPanel pair = new JPanel(new MigLayout("insets 0, gap 6"));
        pair.add(new JLabel(label));
        pair.add(box, "width 84!");
        return pair;
    }

    private JComponent shownWhen(BooleanSupplier condition, JComponent option) {
        option.setVisible(condition.getAsBoolean());
        toolbox.onChange(() -> option.setVisible(condition.getAsBoolean()));
        return option;
    }

    private static Ikon glyph(Tool tool) {
        return switch (tool) {
            case BRUSH -> MaterialDesignB.BRUSH;
            case ERASER -> MaterialDesignE.ERASER;
            case FILL -> MaterialDesignF.FORMAT_COLOR_FILL;
            case LINE -> MaterialDesignV.VECTOR_LINE;
            case RECTANGLE -> MaterialDesignR.RECTANGLE_OUTLINE;
            case ELLIPSE -> MaterialDesignE.ELLIPSE_OUTLINE;
            case SCATTER -> MaterialDesignS.SPRAY;
            case PICK -> MaterialDesignE.EYEDROPPER;
            case MOVE -> MaterialDesignC.CURSOR_DEFAULT_OUTLINE;
            case SELECT -> MaterialDesignS.SELECTION;
            case WAND -> MaterialDesignA.AUTO_FIX;
            case SAME_TERRAIN -> MaterialDesignS.SELECT_GROUP;
        };
    }

    private static Ikon glyph(ViewSwitch which) {
        return switch (which) {
            case GRID -> MaterialDesignG.GRID;
            case COSTS -> MaterialDesignN.NUMERIC;
            case HEAT -> MaterialDesignF.FIRE;
            case BARE_BACKDROP -> MaterialDesignI.IMAGE_OUTLINE;
            case PLAYER_VIEW -> MaterialDesignE.EYE_OUTLINE;
        };
    }
}
