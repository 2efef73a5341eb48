package koban.editor.exchange;

import koban.editor.workbench.Command;
import koban.editor.workbench.Extension;
import koban.editor.workbench.Menu;
import koban.editor.workbench.Workbench;

/** The File menu's commands for other tools' files. Reading and writing happen off the event thread. */
public final class Exchange implements Extension {
    @Override
    public void install(Workbench bench) {
        Transfers transfers = new Transfers(bench);
        bench.addCommand(command("Import Tiled map or spreadsheet…", transfers::chooseImport)
                .withKeys("ctrl shift O"));
        bench.addCommand(command("Export for Tiled…", transfers::exportTiled));
        bench.addCommand(command("Export costs as CSV…", transfers::exportTable));
        bench.addCommand(command("Export picture…", transfers::exportPicture));
        bench.addImporter(transfers::importFile);
    }

    private static Command command(String name, Runnable action) {
        return Command.of(Menu.FILE, "exchange", name, action);
    }
}
