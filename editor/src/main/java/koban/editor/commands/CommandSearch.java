package koban.editor.commands;

import com.formdev.flatlaf.FlatClientProperties;
import java.awt.Component;
import java.awt.Window;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JDialog;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextField;
import javax.swing.KeyStroke;
import javax.swing.SwingUtilities;
import javax.swing.UIManager;
import koban.board.widgets.On;
import koban.board.widgets.Widgets;
import koban.editor.controls.FormDialog;
import koban.editor.workbench.Command;
import net.miginfocom.swing.MigLayout;

/** Finds a command or a recent file by a few letters of its name, and runs it. */
final class CommandSearch {
    private final CommandRegistry commands;
    private final JTextField query = new JTextField();
    private final JList<Command> matches = new JList<>();
    private final JDialog dialog;

    private CommandSearch(Window owner, CommandRegistry commands) {
        this.commands = commands;
        query.setName("command");
        query.getAccessibleContext().setAccessibleName("Command");
        query.putClientProperty(FlatClientProperties.PLACEHOLDER_TEXT, "Type a few letters of a command");
        matches.setFocusable(false);
        matches.setCellRenderer((list, command, index, selected, focused) -> row(list, command, selected));
        JPanel content = new JPanel(new MigLayout("wrap, fill, insets 10", "[460, fill]", "[][320, fill, grow]"));
        content.add(query);
        content.add(new JScrollPane(
                matches, JScrollPane.VERTICAL_SCROLLBAR_AS_NEEDED, JScrollPane.HORIZONTAL_SCROLLBAR_NEVER));
        dialog = FormDialog.around(owner, "Find a command", content);
    }

    static void show(Window owner, CommandRegistry commands) {
        CommandSearch search = new CommandSearch(owner, commands);
        search.listen();
        search.filter();
        search.dialog.setVisible(true);
    }

    private void listen() {
        On.typing(query, this::filter);
        query.addActionListener(event -> choose());
        query.registerKeyboardAction(event -> move(1), KeyStroke.getKeyStroke("DOWN"), JComponent.WHEN_FOCUSED);
        query.registerKeyboardAction(event -> move(-1), KeyStroke.getKeyStroke("UP"), JComponent.WHEN_FOCUSED);
        On.click(matches, event -> choose());
    }

    private void filter() {
        String typed = lower(query.getText().strip());
        List<String> words = Arrays.asList(typed.split("\\s+", -1));
        matches.setListData(Stream.concat(commands.all().stream(), commands.recent().stream())
                .filter(commands::isEnabled)
                .filter(command ->
                        words.stream().allMatch(lower(command.menu().title() + " " + command.name())::contains))
                .sorted(Comparator.comparing(
                                (Command command) -> !lower(command.name()).startsWith(typed))
                        .thenComparing(command -> !lower(command.name()).contains(typed))
                        .thenComparing(Command::menu))
                .toArray(Command[]::new));
        move(1);
    }

    private void move(int by) {
        int count = matches.getModel().getSize();
        if (count > 0) {
            matches.setSelectedIndex(Math.floorMod(matches.getSelectedIndex() + by, count));
            matches.ensureIndexIsVisible(matches.getSelectedIndex());
        }
    }

    private void choose() {
        Command chosen = matches.getSelectedValue();
        if (chosen != null) {
            SwingUtilities.invokeLater(() -> commands.run(chosen));
            dialog.dispose();
        }
    }

    private static Component row(JList<?> list, Command command, boolean selected) {
        JPanel row = new JPanel(new MigLayout("insets 4 8 4 8, fillx", "[44!][grow][]"));
        row.setBackground(selected ? UIManager.getColor("List.selectionBackground") : list.getBackground());
        row.add(Widgets.muted(command.menu().title()));
        row.add(new JLabel(command.name()), "wmin 0, wmax 320");
        row.add(Widgets.muted(KeyNames.of(command)));
        return row;
    }

    private static String lower(String text) {
        return text.toLowerCase(Locale.ROOT);
    }
}
