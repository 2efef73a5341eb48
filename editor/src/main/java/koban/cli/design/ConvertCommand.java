package koban.cli.design;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import koban.cli.Display;
import koban.cli.InputException;
import koban.cli.Subcommand;
import koban.editor.exchange.TilesetImage;
import koban.editor.scenery.DrawnScenery;
import koban.editor.scenery.TileImages;
import koban.format.FileKind;
import koban.format.Imported;
import koban.format.MapFile;
import koban.format.PictureCopies;
import koban.format.UnreadableMapException;
import koban.format.csv.CostTable;
import koban.format.tiled.TiledLayer;
import koban.format.tiled.TiledMap;
import koban.format.tiled.TmxExport;
import koban.map.Terrain;
import koban.map.TileMap;
import koban.store.IoMessages;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Converts a map between YAML, CSV, TSV and Tiled, by the files' extensions.")
@SuppressWarnings("NullAway.Init")
final class ConvertCommand extends Subcommand {
    @Parameters(index = "0", paramLabel = "IN", description = "A .yaml, .yml, .csv, .tsv, .tmx, .tmj or .json file.")
    private Path in;

    @Parameters(index = "1", paramLabel = "OUT", description = "The .yaml, .yml, .csv, .tsv or .tmx file to write.")
    private Path out;

    @Option(
            names = "--wall-layer",
            paramLabel = "NAME",
            description = "A Tiled layer whose tiles and shapes become walls. May be repeated.")
    private List<String> wallLayers = List.of();

    @Option(names = "--no-backdrop", description = "Do not draw a Tiled map's layers into a picture beside OUT.")
    private boolean noBackdrop;

    @Mixin
    private Overwriting overwriting;

    @Override
    protected int run() throws InputException, UnreadableMapException {
        FileKind from = FileKind.of(in)
                .orElseThrow(() -> wrongCall(
                        "IN must end in .yaml, .yml, .csv, .tsv, .tmx, .tmj or .json, which " + in + " does not"));
        FileKind to = FileKind.of(out).orElse(null);
        if (to == null
                || (to == FileKind.TILED
                        && !out.toString().toLowerCase(Locale.ROOT).endsWith(".tmx"))) {
            throw wrongCall("OUT must end in .yaml, .yml, .csv, .tsv or .tmx, which " + out + " does not");
        }
        if (!wallLayers.isEmpty() && from != FileKind.TILED) {
            throw wrongCall("--wall-layer needs a Tiled map to read, which " + in + " is not");
        }
        try {
            write(read(from, to), to);
        } catch (IOException e) {
            throw new InputException(out + ": cannot be written: " + IoMessages.reason(e));
        }
        return DONE;
    }

    private TileMap read(FileKind kind, FileKind to) throws UnreadableMapException, InputException {
        if (kind == FileKind.YAML) {
            return readMap(in);
        }
        Imported imported =
                kind == FileKind.TABLE ? CostTable.read(in) : readTiled(!noBackdrop && to != FileKind.TABLE);
        imported.notes().forEach(err()::println);
        return imported.map();
    }

    private Imported readTiled(boolean withBackdrop) throws UnreadableMapException, InputException {
        TiledMap tiled = TiledMap.read(in);
        Map<TiledLayer, Terrain> terrains = tiled.usualLayerTerrains();
        for (String name : wallLayers) {
            List<TiledLayer> named =
                    tiled.layers().stream().filter(layer -> layer.isNamed(name)).toList();
            if (named.isEmpty()) {
                throw new InputException(in + ": no layer is named \"" + name + "\"; its layers are: "
                        + tiled.layers().stream().map(TiledLayer::name).collect(Collectors.joining(", ")));
            }
            named.forEach(layer -> terrains.put(layer, Terrain.WALL));
        }
        Imported imported = tiled.toMap(terrains, Map.of());
        Display.doWithout();
        return withBackdrop ? DrawnScenery.of(tiled.scenery(), new TileImages()).behind(imported, out) : imported;
    }

    private void write(TileMap map, FileKind kind) throws IOException {
        if (kind == FileKind.YAML) {
            PictureCopies.after(out, map, moved -> overwriting.write(out, MapFile.canonicalBytes(out, moved)));
        } else if (kind == FileKind.TABLE) {
            overwriting.write(out, CostTable.bytes(out, map));
            CostTable.leftOut(map).forEach(note -> err().println(out + ": " + note));
        } else {
            Display.doWithout();
            TmxExport.write(out, map, TilesetImage::png, overwriting::write);
        }
    }
}
