package koban.editor.pictures;

import java.awt.Component;
import java.awt.Dimension;
import java.awt.Point;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import javax.swing.JPopupMenu;
import koban.board.pictures.OwnPicture;
import koban.board.pictures.PictureFile;
import koban.board.widgets.Background;
import koban.board.widgets.LastResort;
import koban.editor.canvas.MapCanvas;
import koban.editor.controls.PictureBox;
import koban.editor.controls.PictureDrops;
import koban.editor.document.EditState;
import koban.editor.document.MapDocument;
import koban.editor.files.MapFiles;
import koban.editor.operations.Paint;
import koban.editor.operations.Terrains;
import koban.editor.tools.Toolbox;
import koban.editor.workbench.Command;
import koban.editor.workbench.Menu;
import koban.editor.workbench.Workbench;
import koban.format.text.Numbers;
import koban.geometry.Pos;
import koban.map.Backdrop;
import koban.map.FeatureArt;
import koban.map.Palette;
import koban.map.Placed;
import koban.map.Terrain;
import koban.map.TileMap;
import koban.store.MapFolder;
import org.jspecify.annotations.Nullable;

/** What a designer can do with a picture, by a drop, a menu or a form's picker. */
public final class PictureUses implements PictureBox.Host {
    private static final int PREVIEW_SIDE = 2048;

    private final Workbench bench;
    private final Toolbox toolbox;
    private final MapFiles files;
    private final PictureImports imports;

    private record Preview(OwnPicture picture, Dimension size) {}

    public PictureUses(Workbench bench, Toolbox toolbox, MapFiles files) {
        this.bench = bench;
        this.toolbox = toolbox;
        this.files = files;
        this.imports = new PictureImports(bench, files);
    }

    public void install(MapCanvas canvas) {
        PictureBox.offer(bench.window(), this);
        PictureDrops.on(canvas, (dropped, point) -> {
            Pos tile = canvas.camera().tileAt(point);
            Placed placed = map().area().contains(tile) ? map().placed(tile) : null;
            if (placed != null) {
                withPicture(dropped, art -> dress(placed::equals, art));
            } else {
                offer(dropped, canvas, point, null);
            }
        });
        bench.addImporter(file -> {
            if (PictureImports.isPicture(file)) {
                offer(List.of(file), canvas, new Point(canvas.getWidth() / 3, canvas.getHeight() / 3), null);
            }
            return PictureImports.isPicture(file);
        });
        bench.addCommand(command("Terrain from a picture…", true, this::addTerrain));
        bench.addCommand(command("Terrains from a tile sheet…", false, chosen -> cut(chosen.get(0))));
        bench.addCommand(command("Backdrop…", false, chosen -> makeBackdrop(chosen.get(0))));
        bench.addCommand(Command.of(Menu.MAP, "pictures", "Fit the grid to the backdrop…", this::fitGrid)
                .enabledWhen(() -> map().settings().backdrop() != null));
    }

    /** Asks what dropped pictures are for, since a tile, a sheet and a scan cannot be told apart. */
    public void offer(List<Path> dropped, Component over, Point point, @Nullable Terrain terrain) {
        List<Path> pictures = picturesAmong(dropped);
        if (pictures.isEmpty()) {
            return;
        }
        JPopupMenu menu = new JPopupMenu();
        if (terrain != null) {
            menu.add("Use for " + terrain.name()).addActionListener(event -> repaint(terrain, pictures));
        }
        menu.add("Add as a new terrain").addActionListener(event -> addTerrain(pictures));
        if (pictures.size() == 1) {
            menu.add("Cut into tiles…").addActionListener(event -> cut(pictures.get(0)));
            menu.add("Make it the backdrop…").addActionListener(event -> makeBackdrop(pictures.get(0)));
        }
        menu.show(over, point.x, point.y);
    }

    /** Gives the picture to a brush, and to the features that it is {@code like} and that look as it did. */
    public void useFor(Paint.Place brush, Predicate<Paint> like, List<Path> dropped) {
        withPicture(dropped, art -> {
            dress(
                    placed -> like.test(new Paint.Place(placed.feature()))
                            && placed.art().equals(brush.art()),
                    art);
            toolbox.choose(new Paint.Place(brush.feature(), art));
        });
    }

    @Override
    public TileMap map() {
        return bench.document().map();
    }

    @Override
    public List<Path> ask(Component owner, boolean several) {
        return imports.ask(owner, several);
    }

    @Override
    public void bring(Component owner, List<Path> pictures, Consumer<List<String>> then) {
        imports.bring(owner, pictures, then);
    }

    @Override
    public void makeBackdrop(Path file) {
        imports.read(
                file,
                PictureUses::preview,
                preview -> fit(
                        preview,
                        null,
                        place -> bring(bench.window(), List.of(file), paths -> place.accept(paths.get(0)))));
    }

    @Override
    public void fitGrid() {
        Backdrop backdrop = map().settings().backdrop();
        if (backdrop != null) {
            MapFolder folder = map().folder();
            Background.run(
                    () -> {
                        try (PictureFile file = PictureFile.open(folder, backdrop.image())) {
                            return preview(file);
                        }
                    },
                    preview -> fit(preview, backdrop, place -> place.accept(backdrop.image())),
                    LastResort.unlessIo(
                            why -> bench.warn(backdrop.image() + " cannot be shown: " + why + ".", List.of())));
        }
    }

    private static Preview preview(PictureFile file) throws IOException {
        return new Preview(file.decode(PREVIEW_SIDE), file.size());
    }

    /** {@code withPath} supplies the picture's path once the designer has agreed, so that Cancel leaves no copy. */
    private void fit(Preview preview, @Nullable Backdrop old, Consumer<Consumer<String>> withPath) {
        BackdropDialog.show(
                bench.window(),
                preview.picture(),
                new GridFit(map(), preview.size(), old),
                fit -> withPath.accept(path -> {
                    MapDocument document = bench.document();
                    document.commit("Set backdrop", EditState.of(fit.applyTo(map(), path)));
                    bench.tell("Paint costs and walls over it. View > Backdrop without its tint shows it bare.");
                }));
    }

    private void cut(Path file) {
        imports.read(
                file,
                PictureUses::sheetPixels,
                pixels -> SheetDialog.show(
                        bench.window(),
                        new SheetCut(PictureImports.stem(file), pixels),
                        cut -> imports.copy(bench.window(), cut::store, this::add)));
    }

    private static BufferedImage sheetPixels(PictureFile file) throws IOException {
        BufferedImage pixels = file.pixels(PictureFile.LONGEST_SIDE);
        if (pixels.getWidth() != file.size().width) {
            throw new IOException("there is not enough memory to cut it up");
        }
        return pixels;
    }

    private void addTerrain(List<Path> pictures) {
        Terrain blank = Terrains.withFreeName(PictureImports.stem(pictures.get(0)), map().palette());
        bring(bench.window(), pictures, paths -> add(List.of(Terrain.IMAGE.with(blank, paths))));
    }

    private void add(List<Terrain> terrains) {
        bench.document().edit("Add " + Numbers.counted(terrains.size(), "terrain"), map -> {
            Palette palette = map.palette();
            for (Terrain terrain : terrains) {
                String name = Terrains.withFreeName(terrain.name(), palette).name();
                palette = palette.with(Terrains.withFreeSymbol(Terrain.NAME.with(terrain, name), palette));
            }
            return map.withPalette(palette);
        });
        map().palette().named(terrains.get(0).name()).ifPresent(first -> toolbox.choose(new Paint.Ground(first)));
        bench.tell("Double-click a terrain in the palette to change its name or cost.");
    }

    private void repaint(Terrain terrain, List<Path> pictures) {
        bring(
                bench.window(),
                pictures,
                paths -> map().palette().named(terrain.name()).ifPresent(now -> {
                    Terrain changed = Terrain.IMAGE.with(now, paths);
                    bench.document()
                            .edit("Set the picture of " + now.name(), map -> Terrains.changed(map, now, changed));
                    toolbox.choose(new Paint.Ground(changed));
                }));
    }

    private void withPicture(List<Path> dropped, Consumer<FeatureArt> then) {
        picturesAmong(dropped).stream()
                .findFirst()
                .ifPresent(picture ->
                        bring(bench.window(), List.of(picture), paths -> then.accept(new FeatureArt(paths.get(0)))));
    }

    private void dress(Predicate<Placed> which, FeatureArt art) {
        bench.document()
                .edit(
                        "Set picture",
                        map -> map.edit(draft -> map.features().stream()
                                .filter(which)
                                .forEach(placed -> draft.place(new Placed(placed.at(), placed.feature(), art)))));
    }

    /** The other files are opened, as anywhere else on the window. */
    private List<Path> picturesAmong(List<Path> dropped) {
        files.open(
                dropped.stream().filter(file -> !PictureImports.isPicture(file)).toList());
        return dropped.stream().filter(PictureImports::isPicture).toList();
    }

    private Command command(String name, boolean several, Consumer<List<Path>> use) {
        return Command.of(
                Menu.MAP,
                "pictures",
                name,
                () -> Optional.of(ask(bench.window(), several))
                        .filter(chosen -> !chosen.isEmpty())
                        .ifPresent(use));
    }
}
