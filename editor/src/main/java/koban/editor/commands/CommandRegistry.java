package koban.editor.commands;

import java.awt.Component;
import java.awt.KeyboardFocusManager;
import java.awt.Window;
import java.awt.event.ActionEvent;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javax.swing.AbstractAction;
import javax.swing.JComponent;
import javax.swing.JMenuBar;
import javax.swing.KeyStroke;
import javax.swing.MenuSelectionManager;
import javax.swing.text.JTextComponent;
import koban.board.widgets.About;
import koban.editor.operations.EditRefused;
import koban.editor.workbench.Command;
import koban.editor.workbench.Menu;

/** Every command of a window. Their keys work while the component that they are bound to is showing. */
public final class CommandRegistry {
    /** The group that is followed by the recent files. */
    public static final String OPEN_GROUP = "open";

    private final List<Command> commands = new ArrayList<>();
    private final Map<Command, Runnable> uncovering = new HashMap<>();
    private final JComponent keyHolder;
    private final Consumer<String> tell;
    private Supplier<List<Command>> recent = List::of;

    public CommandRegistry(JComponent keyHolder, Consumer<String> tell) {
        this.keyHolder = keyHolder;
        this.tell = tell;
    }

    public void add(Command command) {
        commands.add(command);
        addKeysOnly(command);
    }

    /** For a command too slight for a menu. */
    public void addKeysOnly(Command command) {
        for (KeyStroke key : command.keys()) {
            if (isBound(key)) {
                throw new IllegalStateException(command.name() + " wants a key that is taken: " + key);
            }
            bind(keyHolder, key, command);
        }
    }

    /** Keeps a command's menu item and keys alive while a page covers the editor. {@code uncover} runs before it. */
    public void offerOverPages(String name, Runnable uncover) {
        Command command = named(name);
        uncovering.put(command, uncover);
        // Swing gives no key to a hidden component.
        command.keys().forEach(key -> bind(keyHolder.getRootPane(), key, command));
    }

    /** Gives the commands that open recent files, which change as the window is used. */
    public void setRecent(Supplier<List<Command>> openers) {
        recent = openers;
    }

    /** Adds the search for a command and the sheet of shortcuts. */
    public void addHelp(Window owner) {
        add(Command.of(Menu.HELP, "help", "Find a command…", () -> CommandSearch.show(owner, this))
                .withKeys("ctrl shift P"));
        add(Command.of(Menu.HELP, "help", "Keyboard shortcuts", () -> ShortcutSheet.show(owner, this))
                .withKeys("F1"));
        add(Command.of(Menu.HELP, "about", "About Koban", () -> About.show(owner)));
    }

    public JMenuBar menuBar() {
        return new CommandMenus(this);
    }

    public Command named(String name) {
        return commands.stream()
                .filter(command -> command.name().equals(name))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("no command is named " + name));
    }

    /** Runs a command if it is enabled, and passes on its reason if it refuses. */
    public void run(Command command) {
        try {
            if (isEnabled(command)) {
                uncovering.getOrDefault(command, () -> {}).run();
                command.action().run();
            }
        } catch (EditRefused refusal) {
            tell.accept(String.valueOf(refusal.getMessage()));
        }
    }

    /** While a playtest covers the editor, nothing may change behind it. */
    boolean isEnabled(Command command) {
        return (keyHolder.isVisible() || uncovering.containsKey(command))
                && command.enabled().getAsBoolean();
    }

    List<Command> all() {
        return commands;
    }

    List<Command> recent() {
        return recent.get();
    }

    boolean isBound(KeyStroke key) {
        return keyHolder.getActionMap().get(key) != null;
    }

    private void bind(JComponent holder, KeyStroke key, Command command) {
        holder.getInputMap(JComponent.WHEN_IN_FOCUSED_WINDOW).put(key, key);
        holder.getActionMap().put(key, new AbstractAction() {
            @Override
            public boolean isEnabled() {
                return !rests(key);
            }

            @Override
            public void actionPerformed(ActionEvent event) {
                run(command);
            }
        });
    }

    /** Keys that could be text rest while a field has the focus, and all of them while a menu is open. */
    private static boolean rests(KeyStroke key) {
        Component focus = KeyboardFocusManager.getCurrentKeyboardFocusManager().getFocusOwner();
        boolean typing = focus instanceof JTextComponent text && text.isEditable();
        boolean chord = (key.getModifiers() & (InputEvent.CTRL_DOWN_MASK | InputEvent.META_DOWN_MASK)) != 0;
        int code = key.getKeyCode();
        boolean neverText = code == KeyEvent.VK_ESCAPE || (code >= KeyEvent.VK_F1 && code <= KeyEvent.VK_F12);
        return (typing && !chord && !neverText)
                || MenuSelectionManager.defaultManager().getSelectedPath().length > 0;
    }
}
