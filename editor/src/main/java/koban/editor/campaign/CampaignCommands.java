package koban.editor.campaign;

import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import javax.swing.SwingUtilities;
import koban.board.pictures.PictureCache;
import koban.board.widgets.Background;
import koban.board.widgets.FileDialogs;
import koban.board.widgets.LastResort;
import koban.editor.commands.CommandRegistry;
import koban.editor.document.MapDocument;
import koban.editor.document.OpenDocuments;
import koban.editor.files.Amendments;
import koban.editor.files.MapFiles;
import koban.editor.operations.EditRefused;
import koban.editor.playtest.Playtests;
import koban.editor.workbench.Command;
import koban.editor.workbench.Menu;
import koban.editor.workbench.Workbench;
import koban.map.Settings;
import koban.map.TileMap;
import koban.rules.gear.Loadout;
import org.jspecify.annotations.Nullable;

/** Ties the campaign's view and the picker of the next map to the editor's window. */
public final class CampaignCommands implements CampaignPage.Exits {
    public static final String SHOW = "The campaign";
    public static final String PICK_NEXT = "Choose the next map…";

    private static final String SAVE_FIRST = "Save this map first: a campaign is made of files";

    private final Workbench bench;
    private final OpenDocuments documents;
    private final MapFiles files;
    private final Playtests playtests;
    private final CommandRegistry commands;
    private @Nullable CampaignPage page;

    public CampaignCommands(
            Workbench bench, OpenDocuments documents, MapFiles files, Playtests playtests, CommandRegistry commands) {
        this.bench = bench;
        this.documents = documents;
        this.files = files;
        this.playtests = playtests;
        this.commands = commands;
    }

    public void install() {
        bench.addCommand(Command.of(Menu.MAP, "campaign", SHOW, () -> onceInFile(this::show))
                .withKeys("F4"));
        bench.addCommand(Command.of(Menu.MAP, "campaign", PICK_NEXT, () -> onceInFile(this::pickNext)));
    }

    @Override
    public void edit(Stop stop) {
        openThen(stop, () -> {});
    }

    @Override
    public void playtest(Stop stop, Loadout loot) {
        playtests.playWith("Playtest of " + stop.name(), stop.map(), loot);
    }

    @Override
    public void share(Stop first) {
        openThen(first, () -> commands.run(commands.named("Share as a pack…")));
    }

    private void openThen(Stop stop, Runnable then) {
        playtests.close();
        files.open(stop.file(), then);
    }

    private void onceInFile(BiConsumer<MapDocument, Path> then) {
        MapDocument document = bench.document();
        files.onceInFile(
                document,
                SAVE_FIRST,
                () -> then.accept(
                        document, Objects.requireNonNull(document.file()).normalize()));
    }

    private void show(MapDocument document, Path file) {
        if (page == null) {
            page = newPage();
        }
        // A change of theme passes by what is in no window.
        SwingUtilities.updateComponentTreeUI(page);
        page.openAround(file);
        playtests.show(SHOW, page, () -> {});
    }

    private CampaignPage newPage() {
        CampaignPage made = new CampaignPage(documents, new Amendments(files), this);
        bench.window().addPropertyChangeListener(PictureCache.CHANGED, change -> made.redraw());
        bench.window().addWindowListener(new WindowAdapter() {
            @Override
            public void windowActivated(WindowEvent event) {
                made.reread();
            }
        });
        return made;
    }

    private void pickNext(MapDocument document, Path file) {
        Stop here = new Stop(file, document.map());
        Map<Path, TileMap> open = documents.mapsByFile();
        FileDialogs.MAPS
                .openOne(bench.window(), "The map after " + here.name(), here.folder())
                .map(Path::normalize)
                .ifPresent(picked -> {
                    if (picked.equals(file)) {
                        bench.tell("That is this map. Choose the one that a win leads on to.");
                        return;
                    }
                    Background.run(
                            () -> here.wayTo(Newcomers.inReach(picked, here, open)),
                            next -> {
                                document.edit("Set next map", map -> map.with(Settings.NEXT, next));
                                if (!picked.startsWith(here.folder())) {
                                    bench.tell("A win leads on to " + next + ", a copy made beside this map");
                                }
                            },
                            this::explain);
                });
    }

    private void explain(Exception failure) {
        if (failure instanceof EditRefused) {
            bench.warn(String.valueOf(failure.getMessage()), List.of());
        } else {
            LastResort.unlessIo(why -> bench.warn("That map could not be copied here: " + why + ".", List.of()))
                    .accept(failure);
        }
    }
}
