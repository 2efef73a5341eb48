package koban.editor.controls;

import java.awt.Dialog;
import java.awt.Window;
import java.awt.event.KeyEvent;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JDialog;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import javax.swing.KeyStroke;
import javax.swing.SwingUtilities;
import javax.swing.WindowConstants;
import koban.board.theme.Ink;
import koban.board.widgets.Widgets;
import koban.editor.operations.EditRefused;
import net.miginfocom.swing.MigLayout;

/** A form with a button that applies it. What cannot be applied is explained, and the dialog stays for a mend. */
public final class FormDialog {
    private FormDialog() {}

    public static void show(Window owner, String title, Form form, String verb, Runnable apply) {
        JTextArea complaint = Widgets.paragraph("", Ink.BAD);
        complaint.setVisible(false);
        JButton confirm = new JButton(verb);
        confirm.setName("confirm");
        JButton cancel = new JButton("Cancel");
        JPanel content = new JPanel(new MigLayout("wrap, fillx, hidemode 3, insets 16", "[340!, fill]")) {
            @Override
            public void doLayout() {
                super.doLayout();
                SwingUtilities.invokeLater(() -> growToFit(this));
            }
        };
        content.add(form, "wmin 0");
        content.add(complaint, "wmin 0");
        content.add(confirm, "split 2, tag ok, growx 0, gaptop 12");
        content.add(cancel, "tag cancel, growx 0");
        JDialog dialog = around(owner, title, content);
        dialog.getRootPane().setDefaultButton(confirm);
        cancel.addActionListener(event -> dialog.dispose());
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

    /** A modal dialog, ready to show, that Escape closes. */
    public static JDialog around(Window owner, String title, JComponent content) {
        JDialog dialog = new JDialog(owner, title, Dialog.ModalityType.DOCUMENT_MODAL);
        dialog.setDefaultCloseOperation(WindowConstants.DISPOSE_ON_CLOSE);
        dialog.setContentPane(content);
        dialog.getRootPane()
                .registerKeyboardAction(
                        event -> dialog.dispose(),
                        KeyStroke.getKeyStroke(KeyEvent.VK_ESCAPE, 0),
                        JComponent.WHEN_IN_FOCUSED_WINDOW);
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
