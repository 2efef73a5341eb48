package koban.editor.menus;

import java.awt.Point;
import javax.swing.JPanel;
import koban.board.Camera;
import koban.board.theme.Theme;
import koban.editor.canvas.MapCanvas;
import koban.editor.canvas.ViewSwitch;
import koban.editor.controls.Form;
import koban.editor.controls.FormDialog;
import koban.editor.document.OpenDocuments;
import koban.editor.workbench.Command;
import koban.editor.workbench.Menu;
import koban.editor.workbench.Workbench;
import net.miginfocom.swing.MigLayout;

/** The View menu. */
public record ViewCommands(Workbench bench, OpenDocuments documents, MapCanvas canvas) {
    private static final double ZOOM_STEP = 1.4;

    public void install() {
        bench.addCommand(zoom("Zoom in", ZOOM_STEP).withKeys("ctrl EQUALS", "ctrl PLUS", "EQUALS", "PLUS"));
        bench.addCommand(zoom("Zoom out", 1 / ZOOM_STEP).withKeys("ctrl MINUS", "MINUS"));
        bench.addCommand(Command.of(
                        Menu.VIEW,
                        "zoom",
                        "Usual size",
                        () -> canvas.moveCamera(camera -> camera.withTileSize(Camera.USUAL_TILE)))
                .withKeys("ctrl 0"));
        bench.addCommand(
                Command.of(Menu.VIEW, "zoom", "Fit the map", canvas::fit).withKeys("ctrl SLASH"));
        for (ViewSwitch which : ViewSwitch.values()) {
            bench.addCommand(Command.of(Menu.VIEW, "board", which.title(), () -> canvas.set(which, !canvas.isOn(which)))
                    .withKeys(which.key())
                    .checkedWhen(() -> canvas.isOn(which)));
        }
        bench.addCommand(theme("Light theme", Theme.LIGHT));
        bench.addCommand(theme("Dark theme", Theme.DARK));
        bench.addCommand(Command.of(Menu.VIEW, "theme", "Preferences…", this::showPreferences)
                .withKeys("ctrl COMMA"));
        bench.addCommand(tab("Next tab", 1).withKeys("ctrl PAGE_DOWN"));
        bench.addCommand(tab("Previous tab", -1).withKeys("ctrl PAGE_UP"));
    }

    /** The menu's lasting choices in one place, where users of other programs look for them. */
    private void showPreferences() {
        Form form = Form.forDialog();
        form.check(
                "Dark theme", () -> Theme.current() == Theme.DARK, dark -> (dark ? Theme.DARK : Theme.LIGHT).install());
        for (ViewSwitch which : ViewSwitch.values()) {
            form.check(which.title(), () -> canvas.isOn(which), on -> canvas.set(which, on));
        }
        JPanel content = new JPanel(new MigLayout("insets 16", "[300!, fill]"));
        content.add(form);
        FormDialog.around(bench.window(), "Preferences", content).setVisible(true);
    }

    private Command zoom(String name, double factor) {
        return Command.of(
                Menu.VIEW,
                "zoom",
                name,
                () -> canvas.moveCamera(
                        camera -> camera.zoomedAt(new Point(canvas.getWidth() / 2, canvas.getHeight() / 2), factor)));
    }

    private static Command theme(String name, Theme theme) {
        return Command.of(Menu.VIEW, "theme", name, theme::install).checkedWhen(() -> Theme.current() == theme);
    }

    private Command tab(String name, int by) {
        return Command.of(Menu.VIEW, "tabs", name, () -> documents.cycle(by))
                .enabledWhen(() -> documents.all().size() > 1);
    }
}
