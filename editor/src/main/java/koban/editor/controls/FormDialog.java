package koban.editor.controls;

import java.awt.Dialog;
import java.awt.Window;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JDialog;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import javax.swing.SwingUtilities;
import javax.swing.WindowConstants;
import koban.board.theme.Ink;
import koban.board.widgets.Buttons;
import koban.board.widgets.On;
import koban.board.widgets.Widgets;
import koban.editor.operations.EditRefused;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** A form with a button that applies it. What cannot be applied is explained, and the dialog stays for a mend. */
public final class FormDialog {
    private FormDialog() {}

    public static void show(Window owner, String title, Form form, String verb, Runnable apply) {
        show(owner, title, form, null, verb, apply);
    }

    /** With a preview to the right of the form. */
    public static void show(
            Window owner, String title, Form form, @Nullable JComponent preview, String verb, Runnable apply) {
        JTextArea complaint = Widgets.paragraph("", Ink.BAD);
        complaint.setVisible(false);
        JButton confirm = new JButton(verb);
        JPanel content = new JPanel(new MigLayout("wrap, fillx, hidemode 3, insets 16", "[340!, fill]")) {
            @Override
            public void doLayout() {
                super.doLayout();
                SwingUtilities.invokeLater(() -> growToFit(this));
            }
        };
        if (preview != null) {
            content.add(preview, "east, gap 0 16 16 16");
        }
        content.add(form, "wmin 0, top, pushy");
        content.add(complaint, "wmin 0");
        JDialog dialog = asking(owner, title, content, confirm, "gaptop 12");
        confirm.addActionListener(event -> {
            try {
                if (form.isFilledInRight()) {
                    apply.run();
                    dialog.dispose();
                }
            } catch (EditRefused | IllegalArgumentException refused) {
                complaint.setText(Form.sentence(refused));
                complaint.setVisible(true);
            }
        });
        dialog.setVisible(true);
    }

    /** As {@link #around}, with a default button and Cancel at the end of the content's MigLayout. */
    public static JDialog asking(Window owner, String title, JPanel content, JButton confirm, String place) {
        confirm.setName("confirm");
        content.add(confirm, place + ", split 2, tag ok, growx 0");
        content.add(
                Buttons.of(
                        "Cancel",
                        () -> SwingUtilities.getWindowAncestor(content).dispose()),
                "tag cancel, growx 0");
        JDialog dialog = around(owner, title, content);
        dialog.getRootPane().setDefaultButton(confirm);
        return dialog;
    }

    /** A modal dialog, ready to show, that Escape closes. */
    public static JDialog around(Window owner, String title, JComponent content) {
        JDialog dialog = new JDialog(owner, title, Dialog.ModalityType.DOCUMENT_MODAL);
        dialog.setDefaultCloseOperation(WindowConstants.DISPOSE_ON_CLOSE);
        dialog.setContentPane(content);
        On.keyInWindow(dialog.getRootPane(), "ESCAPE", dialog::dispose);
        dialog.pack();
        // Wrapped text knows its height only once it has its width.
        dialog.pack();
        dialog.setLocationRelativeTo(owner);
        return dialog;
    }

    private static void growToFit(JPanel content) {
        Window dialog = SwingUtilities.getWindowAncestor(content);
        if (dialog != null && dialog.isShowing() && content.getPreferredSize().height > content.getHeight()) {
            dialog.pack();
        }
    }
}
