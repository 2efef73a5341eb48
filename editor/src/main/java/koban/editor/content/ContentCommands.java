package koban.editor.content;

import koban.editor.document.OpenDocuments;
import koban.editor.workbench.Command;
import koban.editor.workbench.Extension;
import koban.editor.workbench.Menu;
import koban.editor.workbench.Workbench;

/** The Map menu's commands for own items and guardians. */
public record ContentCommands(OpenDocuments documents) implements Extension {
    @Override
    public void install(Workbench bench) {
        EntryKind.BOTH.forEach(kind -> addNew(bench, kind));
        bench.addCommand(Command.of(
                Menu.MAP,
                "content",
                ContentDialog.TITLE + "…",
                () -> ContentDialog.show(bench.window(), bench.document())));
        bench.addCommand(Command.of(Menu.MAP, "copy", CopyDialog.TITLE + "…", () -> CopyDialog.show(bench, documents)));
    }

    private static <T> void addNew(Workbench bench, EntryKind<T> kind) {
        bench.addCommand(Command.of(
                Menu.MAP,
                "content",
                "New " + kind.noun() + "…",
                () -> EntryDialog.add(
                        bench.window(),
                        bench.document(),
                        kind,
                        kind.starter(),
                        id -> bench.tell("To use it, click a chest and pick it in the Tile tab."))));
    }
}
