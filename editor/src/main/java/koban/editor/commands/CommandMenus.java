package koban.editor.commands;

import java.awt.event.KeyEvent;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import javax.swing.JCheckBoxMenuItem;
import javax.swing.JMenu;
import javax.swing.JMenuBar;
import javax.swing.JMenuItem;
import javax.swing.KeyStroke;
import koban.editor.workbench.Command;
import koban.editor.workbench.Menu;

/** The menu bar. A menu is filled as it opens, so it is never stale and costs nothing at the start. */
final class CommandMenus extends JMenuBar {
    private final CommandRegistry commands;

    CommandMenus(CommandRegistry commands) {
        this.commands = commands;
        for (Menu which : Menu.values()) {
            JMenu menu = new JMenu(which.title()) {
                @Override
                protected void fireMenuSelected() {
                    fill(this, which);
                    super.fireMenuSelected();
                }
            };
            menu.setName(which.title() + " menu");
            menu.setMnemonic(which.title().charAt(0));
            add(menu);
        }
    }

    /** The items only show their keys. {@link CommandRegistry} handles them, and knows when they must rest. */
    @Override
    protected boolean processKeyBinding(KeyStroke key, KeyEvent event, int condition, boolean pressed) {
        return !commands.isBound(key) && super.processKeyBinding(key, event, condition, pressed);
    }

    private void fill(JMenu menu, Menu which) {
        Map<String, List<Command>> groups = new LinkedHashMap<>();
        for (Command command : commands.all()) {
            if (command.menu() == which) {
                groups.computeIfAbsent(command.group(), group -> new ArrayList<>())
                        .add(command);
            }
        }
        menu.removeAll();
        groups.forEach((group, members) -> {
            if (menu.getItemCount() > 0) {
                menu.addSeparator();
            }
            members.forEach(command -> menu.add(item(command)));
            if (group.equals(CommandRegistry.OPEN_GROUP)) {
                JMenu recent = new JMenu("Open recent");
                recent.setName(recent.getText());
                commands.recent().forEach(command -> recent.add(item(command)));
                recent.setEnabled(commands.recent().stream().anyMatch(commands::isEnabled));
                menu.add(recent);
            }
        });
    }

    private JMenuItem item(Command command) {
        BooleanSupplier checked = command.checked();
        JMenuItem item = checked == null
                ? new JMenuItem(command.name())
                : new JCheckBoxMenuItem(command.name(), checked.getAsBoolean());
        item.setName(command.name());
        item.setEnabled(commands.isEnabled(command));
        command.keys().stream().findFirst().ifPresent(item::setAccelerator);
        item.addActionListener(event -> commands.run(command));
        return item;
    }
}
