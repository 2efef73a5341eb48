package koban.editor.files;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import javax.swing.JOptionPane;
import koban.board.widgets.FileDialogs;
import koban.board.widgets.FileDrops;
import koban.editor.commands.CommandRegistry;
import koban.editor.document.MapDocument;
import koban.editor.document.OpenDocuments;
import koban.editor.operations.NewMaps;
import koban.editor.workbench.Command;
import koban.editor.workbench.Menu;
import koban.editor.workbench.Workbench;
import koban.map.TileMap;

/** The File menu, dropped files, and the question before unsaved work is dropped. */
public record FileCommands(Workbench bench, OpenDocuments documents, MapFiles files) {
    private static final String SAVE = "Save";
    private static final String DROP = "Don't save";
    private static final String CANCEL = "Cancel";
    private static final FileDialogs OPENABLE = new FileDialogs(
            "Koban maps and packs, Tiled maps and spreadsheets",
            "yaml",
            "yml",
            "koban",
            "zip",
            "tmx",
            "tmj",
            "json",
            "csv",
            "tsv");

    public void install(CommandRegistry commands) {
        add(
                "new",
                "New…",
                () -> NewMapDialog.show(bench.window(), NewMaps.usual(), map -> files.add(new MapDocument(map))),
                "ctrl N");
        add(
                CommandRegistry.OPEN_GROUP,
                "Open…",
                () -> files.open(OPENABLE.openSeveral(bench.window(), "Open", files.folder())),
                "ctrl O");
        add("save", SAVE, () -> files.save(documents.front(), () -> {}), "ctrl S");
        add("save", "Save as…", () -> files.saveAs(documents.front(), () -> {}), "ctrl shift S");
        add("save", "Close", () -> close(documents.front()), "ctrl W");
        commands.setRecent(() -> files.recent().stream()
                .map(path -> Command.of(
                        Menu.FILE,
                        "recent",
                        path.getFileName() + "  (" + path.getParent() + ")",
                        () -> files.open(List.of(path))))
                .toList());
        Runnable badDrop = () -> bench.warn("What was dropped could not be opened. Try File > Open.", List.of());
        bench.window().setTransferHandler(new FileDrops(files::open, badDrop));
    }

    public void close(MapDocument document) {
        settle(() -> List.of(document), () -> {
            if (documents.all().equals(List.of(document))) {
                documents.add(new MapDocument(NewMaps.usual()));
            }
            documents.remove(document);
            files.forget(document);
        });
    }

    /**
     * Has each document saved or given up, those too that are edited or opened while a save is under way. {@code then}
     * does not run if the designer cancels or a save fails.
     */
    public void settle(Supplier<List<MapDocument>> some, Runnable then) {
        settle(some, new HashMap<>(), then);
    }

    private void settle(Supplier<List<MapDocument>> some, Map<MapDocument, TileMap> givenUp, Runnable then) {
        Runnable next = () -> settle(some, givenUp, then);
        files.afterSaves(() -> some.get().stream()
                .filter(document -> document.isModified() && !Objects.equals(document.map(), givenUp.get(document)))
                .findFirst()
                .ifPresentOrElse(
                        document -> {
                            String answer = askAbout(document);
                            if (answer.equals(SAVE)) {
                                files.save(document, next);
                            } else if (answer.equals(DROP)) {
                                givenUp.put(document, document.map());
                                next.run();
                            }
                        },
                        then));
    }

    private String askAbout(MapDocument document) {
        documents.show(document);
        String[] choices = {SAVE, DROP, CANCEL};
        int answer = JOptionPane.showOptionDialog(
                bench.window(),
                "Save the changes to " + document.title() + "?",
                "Unsaved changes",
                JOptionPane.DEFAULT_OPTION,
                JOptionPane.QUESTION_MESSAGE,
                null,
                choices,
                SAVE);
        return answer < 0 ? CANCEL : choices[answer];
    }

    private void add(String group, String name, Runnable action, String key) {
        bench.addCommand(Command.of(Menu.FILE, group, name, action).withKeys(key));
    }
}
