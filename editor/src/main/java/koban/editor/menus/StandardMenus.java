package koban.editor.menus;

import koban.editor.canvas.MapCanvas;
import koban.editor.commands.CommandRegistry;
import koban.editor.document.OpenDocuments;
import koban.editor.tools.ToolRunner;
import koban.editor.tools.Toolbox;
import koban.editor.workbench.Workbench;

/** Fills the Edit, Tools, View and Map menus. */
public final class StandardMenus {
    private StandardMenus() {}

    public static void install(
            Workbench bench,
            CommandRegistry commands,
            OpenDocuments documents,
            Toolbox toolbox,
            ToolRunner tools,
            MapCanvas canvas) {
        new EditCommands(bench, toolbox, tools, canvas).install();
        new ToolCommands(bench, toolbox).install(commands);
        new ViewCommands(bench, documents, canvas).install();
        new MapCommands(bench, toolbox).install();
    }
}
