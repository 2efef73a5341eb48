package koban.editor.content;

import java.util.List;
import java.util.function.Consumer;
import koban.content.Guardian;
import koban.editor.document.OpenDocuments;
import koban.editor.operations.Paint;
import koban.editor.tools.Toolbox;
import koban.editor.workbench.Command;
import koban.editor.workbench.Extension;
import koban.editor.workbench.Menu;
import koban.editor.workbench.Workbench;
import koban.map.Feature;
import koban.map.FeatureArt;
import koban.map.Roster;

/** The Map menu's commands for own items and guardians. A new one comes to hand in a chest. */
public record ContentCommands(OpenDocuments documents, Toolbox toolbox) implements Extension {
    public static final String NEW_BOSS = "New boss…";

    /** A harder fight than any built-in guardian's. */
    private static final Guardian BOSS =
            Guardian.NAME.with(Guardian.DAMAGE.with(Guardian.HP.with(EntryKind.GUARDIAN.starter(), 150), 130), "Boss");

    @Override
    public void install(Workbench bench) {
        addNew(bench, "New item…", EntryKind.ITEM, EntryKind.ITEM.starter(), id -> {
            toolbox.choose(new Paint.Place(new Feature.Chest(true, List.of(id), null, null)));
            bench.tell("Click a tile to put it there, in a locked chest.");
        });
        addNew(bench, NEW_BOSS, EntryKind.GUARDIAN, BOSS, id -> {
            Guardian boss = Roster.GUARDIANS.get(bench.document().map().settings(), id);
            toolbox.choose(new Paint.Place(new Feature.Chest(false, null, null, id), new FeatureArt(boss.image())));
            bench.tell("Click a tile to put it there, with the chest that it guards.");
        });
        bench.addCommand(Command.of(
                Menu.MAP,
                "content",
                ContentDialog.TITLE + "…",
                () -> ContentDialog.show(bench.window(), bench.document())));
        bench.addCommand(Command.of(Menu.MAP, "copy", CopyDialog.TITLE + "…", () -> CopyDialog.show(bench, documents)));
    }

    private static <T> void addNew(Workbench bench, String name, EntryKind<T> kind, T start, Consumer<String> added) {
        bench.addCommand(Command.of(
                Menu.MAP,
                "content",
                name,
                () -> EntryDialog.add(bench.window(), bench.document(), kind, start, added)));
    }
}
