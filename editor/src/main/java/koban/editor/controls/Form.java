package koban.editor.controls;

import com.formdev.flatlaf.FlatClientProperties;
import java.awt.Component;
import java.awt.KeyboardFocusManager;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import javax.swing.JButton;
import javax.swing.JCheckBox;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import javax.swing.JTextField;
import javax.swing.text.JTextComponent;
import koban.board.theme.Ink;
import koban.board.widgets.Buttons;
import koban.board.widgets.Widgets;
import koban.fields.Range;
import koban.player.parts.Controls;
import koban.prose.GameWords;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** Labelled rows of controls, each tied to a value by a getter and a setter. A control is named after its label. */
public final class Form extends JPanel {
    private static final String WIDE = "span 2, growx, wmin 0";

    private final List<Runnable> refreshers = new ArrayList<>();
    private final List<TextBinding> fields = new ArrayList<>();
    private final boolean revertsOnLeaving;

    private Form(boolean revertsOnLeaving, String insets) {
        super(new MigLayout(
                "wrap 2, fillx, hidemode 3, novisualpadding, gapy 3, insets " + insets, "[96!]7[grow, fill]"));
        this.revertsOnLeaving = revertsOnLeaving;
    }

    /** For a side panel, where a field that is left in error goes back to the value that holds. */
    public static Form forPanel() {
        return new Form(true, "10 12 12 12");
    }

    /** For a dialog, where a field stays in error until it is mended. */
    public static Form forDialog() {
        return new Form(false, "0");
    }

    /** A number box to stand outside any form. {@code subscribe} takes a listener for changes to the value. */
    public static JTextField loneNumber(
            String name, Range range, IntSupplier value, IntConsumer apply, Consumer<Runnable> subscribe) {
        NumberBox box = Widgets.named(new NumberBox(range), name);
        box.setToolTipText(name);
        TextBinding field =
                new TextBinding(box, () -> String.valueOf(value.getAsInt()), text -> apply.accept(box.number()));
        field.revertOnLeaving();
        subscribe.accept(field::refresh);
        return box;
    }

    /** The form in a pane that scrolls up and down. */
    public JScrollPane scrolling() {
        return Controls.scrolling(this);
    }

    public JLabel section(String title) {
        JLabel heading = Widgets.heading(title);
        add(heading, WIDE + ", gaptop " + (getComponentCount() == 0 && getParent() == null ? 0 : 10));
        return heading;
    }

    public JTextField text(String label, Supplier<String> value, Consumer<String> apply) {
        JTextField box = new JTextField(12);
        bind(label, box, box, value, apply);
        return box;
    }

    public void lines(String label, Supplier<String> value, Consumer<String> apply) {
        JTextArea box = new JTextArea(5, 12);
        box.setLineWrap(true);
        box.setWrapStyleWord(true);
        box.setFocusTraversalKeys(KeyboardFocusManager.FORWARD_TRAVERSAL_KEYS, null);
        box.setFocusTraversalKeys(KeyboardFocusManager.BACKWARD_TRAVERSAL_KEYS, null);
        bind(label, box, new JScrollPane(box), value, apply);
    }

    /** A number; the getter gives null where several things have different ones. */
    public JTextField number(String label, Range range, Supplier<@Nullable Integer> value, IntConsumer apply) {
        NumberBox box = new NumberBox(range);
        bind(label, box, box, () -> Objects.toString(value.get(), ""), text -> apply.accept(box.number()));
        watch(() -> hint(box, value.get() == null ? "mixed" : ""));
        return box;
    }

    /** A number that may be left out, which the hint explains. */
    public void optionalNumber(
            String label,
            Range range,
            Supplier<String> hint,
            Supplier<@Nullable Integer> value,
            Consumer<@Nullable Integer> apply) {
        NumberBox box = new NumberBox(range);
        bind(
                label,
                box,
                box,
                () -> Objects.toString(value.get(), ""),
                text -> apply.accept(text.isBlank() ? null : Integer.valueOf(box.number())));
        watch(() -> hint(box, hint.get()));
    }

    /** A switch; the getter gives null where several things differ. */
    public void check(String label, Supplier<@Nullable Boolean> value, Consumer<Boolean> apply) {
        JCheckBox box = new JCheckBox(label);
        box.setName(label);
        box.addActionListener(event -> {
            apply.accept(box.isSelected());
            refresh();
        });
        add(box, WIDE);
        watch(() -> {
            Boolean on = value.get();
            box.setSelected(on != null && on);
            box.putClientProperty(
                    FlatClientProperties.SELECTED_STATE,
                    on == null ? FlatClientProperties.SELECTED_STATE_INDETERMINATE : null);
        });
    }

    /** One of some words, by its place among them; the getter gives -1 where several things differ. */
    public JComboBox<String> choice(String label, List<String> words, IntSupplier value, IntConsumer apply) {
        JComboBox<String> box = new JComboBox<>(words.toArray(String[]::new));
        row(label, box);
        watch(() -> box.setSelectedIndex(value.getAsInt()));
        box.addActionListener(event -> {
            if (box.getSelectedIndex() != value.getAsInt()) {
                apply.accept(box.getSelectedIndex());
                refresh();
            }
        });
        return box;
    }

    /** Gives the labels and switches so far a tooltip. */
    void explain(String help) {
        for (Component part : getComponents()) {
            if (part instanceof JLabel || part instanceof JCheckBox) {
                ((JComponent) part).setToolTipText(help);
            }
        }
    }

    /** A quiet line that says what the rows above lead to; it hides while it is empty. */
    public void note(Supplier<String> text) {
        note(text, Ink.MUTED);
    }

    public void note(Supplier<String> text, Ink ink) {
        JTextArea note =
                Widgets.styled(Widgets.paragraph("", ink), "font: -1; margin: 0,0,3,0; foreground: " + ink.style());
        add(note, WIDE);
        watch(() -> {
            String now = text.get();
            if (!now.equals(note.getText())) {
                note.setText(now);
            }
            note.setVisible(!now.isEmpty());
        });
    }

    public JButton button(String label, Runnable action) {
        JButton button = Buttons.of(label, action);
        add(button, "span 2, growx 0, wmin 0");
        return button;
    }

    public void row(String label, JComponent control) {
        row(label, control, control);
    }

    /** Shows the rows that {@code rows} adds only while a condition holds. */
    public void onlyWhen(BooleanSupplier condition, Consumer<Form> rows) {
        Form part = new Form(revertsOnLeaving, "0");
        add(part, WIDE);
        rows.accept(part);
        fields.addAll(part.fields);
        watch(() -> {
            part.setVisible(condition.getAsBoolean());
            part.refresh();
        });
    }

    /** Runs now and at every refresh. */
    public void watch(Runnable refresher) {
        refreshers.add(refresher);
        refresher.run();
    }

    /** Brings every control in step with its value. */
    public void refresh() {
        refreshers.forEach(Runnable::run);
    }

    public boolean isFilledInRight() {
        return fields.stream().allMatch(TextBinding::isValid);
    }

    /** A complaint from the model as a sentence. */
    static String sentence(RuntimeException complaint) {
        String text = String.valueOf(complaint.getMessage());
        return GameWords.capital(text) + (text.endsWith(".") ? "" : ".");
    }

    private static void hint(JTextField box, String text) {
        box.putClientProperty(FlatClientProperties.PLACEHOLDER_TEXT, text);
    }

    private void bind(
            String label, JTextComponent box, JComponent shown, Supplier<String> value, Consumer<String> apply) {
        TextBinding field = new TextBinding(box, value, text -> {
            apply.accept(text);
            refresh();
        });
        if (revertsOnLeaving) {
            field.revertOnLeaving();
        }
        row(label, box, shown);
        add(field.complaint(), WIDE);
        fields.add(field);
        refreshers.add(field::refresh);
    }

    private void row(String label, JComponent control, JComponent shown) {
        JLabel caption = new JLabel(label);
        caption.setLabelFor(control);
        control.setName(label);
        // Prose takes the whole width, under its label.
        boolean isProse = shown instanceof JScrollPane;
        add(caption, isProse ? WIDE + ", gaptop 4" : "wmin 0");
        add(shown, isProse ? WIDE + ", hmin pref" : "wmin 0");
    }
}
