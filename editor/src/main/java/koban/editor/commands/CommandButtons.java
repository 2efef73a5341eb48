package koban.editor.commands;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import javax.swing.AbstractButton;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JToggleButton;
import koban.board.theme.Icons;
import koban.board.widgets.Buttons;
import koban.editor.workbench.Command;
import org.kordamp.ikonli.Ikon;

/** Makes buttons for commands and keeps them in step. */
public final class CommandButtons {
    private final CommandRegistry commands;
    private final JComponent board;
    private final List<Runnable> refreshers = new ArrayList<>();

    /** After a press the focus goes to the board, so that the tools' keys work. */
    public CommandButtons(CommandRegistry commands, JComponent board) {
        this.commands = commands;
        this.board = board;
    }

    /** A borderless button, which stays down while its command is checked. */
    public AbstractButton plain(String name, Ikon glyph) {
        Command command = commands.named(name);
        BooleanSupplier checked = command.checked();
        AbstractButton button =
                Buttons.flat(checked == null ? new JButton() : new JToggleButton(), name, () -> run(name));
        button.setIcon(Icons.of(glyph));
        button.setToolTipText(KeyNames.titleOf(command));
        Runnable refresh = () -> {
            button.setEnabled(command.enabled().getAsBoolean());
            button.setSelected(checked != null && checked.getAsBoolean());
        };
        refreshers.add(refresh);
        refresh.run();
        return button;
    }

    public void run(String name) {
        board.requestFocusInWindow();
        commands.run(commands.named(name));
        refresh();
    }

    public void refresh() {
        refreshers.forEach(Runnable::run);
    }
}
