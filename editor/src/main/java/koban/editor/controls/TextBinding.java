package koban.editor.controls;

import com.formdev.flatlaf.FlatClientProperties;
import java.awt.event.FocusAdapter;
import java.awt.event.FocusEvent;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javax.swing.JComponent;
import javax.swing.JTextArea;
import javax.swing.text.JTextComponent;
import koban.board.theme.Ink;
import koban.board.widgets.On;
import koban.board.widgets.Widgets;
import koban.editor.operations.EditRefused;

/**
 * Ties a text control to a value. Every keystroke that leaves it valid is applied at once, so no typing is ever waiting
 * to be lost; what is not valid is explained under the control.
 */
final class TextBinding {
    private final JTextComponent control;
    private final Supplier<String> value;
    private final Consumer<String> apply;
    private final JTextArea complaint = Widgets.paragraph("", Ink.BAD);
    private String known;
    private boolean busy;

    /** {@code apply} turns a text down with a {@link EditRefused}, or with the model's own complaint. */
    TextBinding(JTextComponent control, Supplier<String> value, Consumer<String> apply) {
        this.control = control;
        this.value = value;
        this.apply = apply;
        this.known = value.get();
        control.setText(known);
        control.setCaretPosition(0);
        complaint.setVisible(false);
        On.typing(control, this::typed);
    }

    /** Makes leaving the control bring back the value that holds. */
    void revertOnLeaving() {
        control.addFocusListener(new FocusAdapter() {
            @Override
            public void focusLost(FocusEvent event) {
                if (!event.isTemporary()) {
                    show(value.get());
                }
            }
        });
    }

    JComponent complaint() {
        return complaint;
    }

    boolean isValid() {
        return !complaint.isVisible();
    }

    /** Shows the value if something else has changed it. */
    void refresh() {
        if (!busy && !value.get().equals(known)) {
            show(value.get());
        }
    }

    private void show(String text) {
        busy = true;
        known = text;
        if (!control.getText().equals(text)) {
            control.setText(text);
            control.setCaretPosition(control.hasFocus() ? text.length() : 0);
        }
        complain("");
        busy = false;
    }

    private void typed() {
        if (busy) {
            return;
        }
        busy = true;
        try {
            apply.accept(control.getText());
            complain("");
        } catch (EditRefused | IllegalArgumentException refused) {
            complain(Form.sentence(refused));
        } finally {
            known = value.get();
            busy = false;
        }
    }

    private void complain(String reason) {
        complaint.setText(reason);
        complaint.setVisible(!reason.isEmpty());
        control.putClientProperty(
                FlatClientProperties.OUTLINE, reason.isEmpty() ? null : FlatClientProperties.OUTLINE_ERROR);
    }
}
