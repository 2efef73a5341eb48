package koban.cli.design;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Set;
import koban.board.Layer;
import koban.board.MapImage;
import koban.board.Scene;
import koban.board.pictures.PictureFindings;
import koban.cli.Display;
import koban.cli.InputException;
import koban.cli.Subcommand;
import koban.format.UnreadableMapException;
import koban.map.TileMap;
import koban.store.IoMessages;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Draws a map as a PNG image.")
@SuppressWarnings("NullAway.Init")
final class RenderCommand extends Subcommand {
    @Parameters(index = "0", paramLabel = "MAP", description = "A map file, or a pack for its first map.")
    private Path path;

    @Parameters(index = "1", paramLabel = "OUT.png", description = "The image to write.")
    private Path image;

    @Option(names = "--tile", paramLabel = "PIXELS", description = "The side of a tile: 48, or less for a large map.")
    private @Nullable Integer tile;

    @Option(
            names = "--spoilers",
            description = "Show the treasure, hidden tiles, and what lies beyond the map's sight.")
    private boolean spoilers;

    @Override
    protected int run() throws InputException, UnreadableMapException {
        if (tile != null && tile < 1) {
            throw wrongCall("--tile must be at least 1, not " + tile);
        }
        if (!image.toString().toLowerCase(Locale.ROOT).endsWith(".png")) {
            throw wrongCall("the image's name must end in .png, which " + image + " does not");
        }
        Display.doWithout();
        TileMap map = readMap(path);
        PictureFindings.of(map).forEach(missing -> err().println(path + ": " + missing.message()));
        try {
            MapImage.write(
                    image,
                    spoilers ? Scene.withSpoilers(map) : Scene.atStart(map),
                    tile == null ? MapImage.usualTile(map.area()) : tile,
                    Set.of(Layer.FEATURES, Layer.COSTS, Layer.OBSTACLES));
        } catch (MapImage.TooLargeException e) {
            throw new InputException(image + ": " + e.getMessage());
        } catch (IOException e) {
            throw new InputException(image + ": cannot be written: " + IoMessages.reason(e));
        }
        return DONE;
    }
}
