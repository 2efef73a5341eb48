package koban.stream;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import javax.swing.ButtonGroup;
import javax.swing.JButton;
import javax.swing.JCheckBox;
import javax.swing.JPanel;
import javax.swing.JRadioButton;
import koban.board.theme.Ink;
import koban.board.theme.Theme;
import koban.board.widgets.Buttons;
import koban.board.widgets.Widgets;
import koban.stream.picture.PictureLayout;
import net.miginfocom.swing.MigLayout;

/** Chooses the picture's layout, size and theme. */
final class PictureForm extends JPanel {
    PictureForm(PictureLayout first, Consumer<PictureLayout> layOut, IntConsumer resize) {
        super(new MigLayout("insets 8 0 4 0, fillx, gapy 2"));
        ButtonGroup group = new ButtonGroup();
        for (PictureLayout layout : PictureLayout.values()) {
            JRadioButton choice = new JRadioButton(layout.label(), layout == first);
            choice.setName(layout.toString());
            choice.getAccessibleContext().setAccessibleDescription(layout.help());
            choice.addActionListener(event -> layOut.accept(layout));
            group.add(choice);
            add(choice, "wrap");
            add(Widgets.paragraph(layout.help(), Ink.MUTED), "gapleft 22, gapbottom 3, growx, w 0:0, wrap");
        }
        for (int lines : List.of(720, 1080)) {
            JButton size = Buttons.of(lines + "p", () -> resize.accept(lines));
            size.setToolTipText("Make the picture exactly " + lines * 16 / 9 + " by " + lines + " pixels");
            add(size, "split 3, gaptop 6");
        }
        JCheckBox dark = new JCheckBox("Dark", Theme.current() == Theme.DARK);
        dark.addActionListener(event -> (dark.isSelected() ? Theme.DARK : Theme.LIGHT).install());
        add(dark, "gapleft push, gaptop 6, wrap");
        add(
                Widgets.paragraph("Capture the window “" + LiveWindow.PICTURE_TITLE + "”.", Ink.MUTED),
                "gaptop 6, growx, w 0:0");
    }
}
