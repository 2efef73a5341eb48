package koban.board;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Dimension;
import java.awt.EventQueue;
import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import koban.board.art.Art;
import koban.board.pictures.PictureFile;
import koban.board.pictures.PictureFindings;
import koban.format.MapFile;
import koban.geometry.Pos;
import koban.map.Feature;
import koban.map.FeatureArt;
import koban.map.Placed;
import koban.map.Terrain;
import koban.map.TileMap;
import koban.rules.Engine;
import koban.rules.Game;
import koban.store.MapFolder;
import org.assertj.swing.edt.GuiActionRunner;
import org.assertj.swing.timing.Condition;
import org.assertj.swing.timing.Pause;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OwnPicturesTest {
    private static final int RED = 0xffc00000;
    private static final int BLUE = 0xff0000c0;

    @TempDir
    Path folder;

    /** Chequered, pixel by pixel. */
    private void draw(String name, int side, int one, int other) throws IOException {
        BufferedImage image = new BufferedImage(side, side, BufferedImage.TYPE_INT_RGB);
        for (int i = 0; i < side * side; i++) {
            image.setRGB(i % side, i / side, (i % side + i / side) % 2 == 0 ? one : other);
        }
        ImageIO.write(
                image,
                name.endsWith("jpg") ? "jpeg" : "png",
                folder.resolve(name).toFile());
    }

    /** With a header that claims a size, and no such pixels. */
    private void claim(String name, int width, int height) throws IOException {
        draw(name, 1, RED, RED);
        byte[] bytes = Files.readAllBytes(folder.resolve(name));
        Files.write(
                folder.resolve(name),
                ByteBuffer.wrap(bytes).putInt(16, width).putInt(20, height).array());
    }

    private TileMap map(String keys) throws Exception {
        return MapFile.read(Files.writeString(folder.resolve("map.yaml"), keys + "\ngrid: |\n  ....\n  ..#.\n"))
                .map();
    }

    private static int[] pixels(Scene scene, int tile, Layer... layers) {
        return Frames.pixels(ViewPixels.of(scene, tile, Set.of(layers)));
    }

    @ParameterizedTest
    @ValueSource(ints = {5, 13, 37, 160})
    void pixelArtIsCrispAndSeamless(int tile) throws Exception {
        draw("a.png", 4, RED, BLUE);
        TileMap terrains = map("terrain: {path: {image: a.png}, wall: {image: [a.png, a.png]}}");

        assertThat(pixels(Scene.withSpoilers(terrains), tile)).containsOnly(RED, BLUE);
        assertThat(pixels(Scene.withSpoilers(map("backdrop: a.png")), tile)).containsOnly(RED, BLUE);
    }

    @Test
    void aLookShowsOnlyThroughTheClearPartsOfItsPicture() throws Exception {
        TileMap water = map("terrain: {wall: {look: water, image: a.png}}");
        TileMap grass = map("terrain: {wall: {look: grass, image: a.png}}");
        drawWithAlpha("a.png", 0);
        drawWithAlpha("b.png", BLUE);

        assertThat(pixels(Scene.withSpoilers(water), 48)).isNotEqualTo(pixels(Scene.withSpoilers(grass), 48));
        assertThat(pixels(Scene.withSpoilers(map("terrain: {wall: {look: water, image: b.png}}")), 48))
                .isEqualTo(pixels(Scene.withSpoilers(map("terrain: {wall: {look: grass, image: b.png}}")), 48));
    }

    private void drawWithAlpha(String name, int middle) throws IOException {
        BufferedImage image = new BufferedImage(15, 15, BufferedImage.TYPE_INT_ARGB);
        for (int i = 0; i < 15 * 15; i++) {
            image.setRGB(i % 15, i / 15, i == 15 * 15 / 2 ? middle : RED);
        }
        ImageIO.write(image, "png", folder.resolve(name).toFile());
    }

    @Test
    void aLargePictureIsSmoothedWhenReduced() throws Exception {
        draw("a.png", 1024, RED, BLUE);

        assertThat(pixels(Scene.withSpoilers(map("terrain: {path: {image: a.png}, wall: {image: a.png}}")), 30))
                .containsOnly(0xff600060);
        assertThat(pixels(Scene.withSpoilers(map("backdrop: a.png")), 30)).containsOnly(0xff600060);
    }

    @ParameterizedTest
    @ValueSource(ints = {6, 16, 48})
    void costsAndWallsShowOverABackdrop(int tile) throws Exception {
        draw("a.png", 2, RED, RED);
        TileMap map = map("backdrop: a.png");
        List<TileMap> others = List.of(
                map,
                map.edit(draft -> draft.cost(1, 0, 7)),
                map.edit(draft -> draft.terrain(1, 0, Terrain.FOREST)),
                map.edit(draft -> draft.terrain(1, 0, Terrain.WALL)));

        assertThat(others.stream()
                        .map(each -> Arrays.hashCode(pixels(Scene.atStart(each), tile, Layer.COSTS, Layer.OBSTACLES))))
                .doesNotHaveDuplicates();
        assertThat(others.stream().map(each -> Arrays.hashCode(pixels(Scene.atStart(each), tile, Layer.TINT))))
                .doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @ValueSource(ints = {6, 48})
    void fogHidesTheBackdrop(int tile) throws Exception {
        draw("a.png", 2, RED, RED);
        BufferedImage image = ViewPixels.of(Scene.atStart(map("sight: 1\nbackdrop: a.png")), tile, Set.of());

        assertThat(Frames.pixels(image.getSubimage(tile, tile, tile, tile))).doesNotContain(RED);
        assertThat(image.getRGB(1, 1)).isEqualTo(RED);
    }

    @Test
    void aFeaturesPictureShowsOnlyWhenItsArtWould() throws Exception {
        draw("a.png", 2, BLUE, BLUE);
        TileMap map =
                map("features: [{type: bonus, at: [1, 0], image: a.png}, {type: treasure, at: [3, 0], image: a.png}]");
        Game game = Engine.start(map, 1);

        assertThat(pixels(Scene.of(game), 24, Layer.FEATURES)).doesNotContain(BLUE);
        assertThat(pixels(Scene.withSpoilers(map), 24, Layer.FEATURES)).contains(BLUE);
        assertThat(pixels(
                        Scene.of(Engine.start(
                                map(
                                        "features: [{type: chest, at: [1, 0], image: a.png}, {type: treasure, at: [3, 0]}]"),
                                1)),
                        24,
                        Layer.FEATURES))
                .contains(BLUE);
    }

    @Test
    void aPictureThatCannotBeShownLeavesTheArtAndSaysWhy() throws Exception {
        claim("wide.png", 8193, 1);
        claim("cut.png", 64, 64);
        claim("vast.png", 8192, 8192);
        draw("good.png", 2, RED, RED);
        draw("half.jpg", 200, RED, BLUE);
        byte[] jpeg = Files.readAllBytes(folder.resolve("half.jpg"));
        Files.write(folder.resolve("half.jpg"), Arrays.copyOf(jpeg, jpeg.length / 2));
        Files.writeString(folder.resolve("text.png"), "");
        TileMap map = map(
                "terrain: {path: {image: [gone.png, wide.png, cut.png, half.jpg, text.png]}, water: {image: [good.png, vast.png]}}");

        assertThat(PictureFindings.of(map))
                .extracting(finding ->
                        finding.message().replaceAll("^The picture |cannot be shown: |\\. The built-in.*", ""))
                .containsExactly(
                        "gone.png there is no such file or folder",
                        "wide.png it is 8193 by 1 pixels, and the limit is 8,192 a side",
                        "cut.png it is damaged or cut short",
                        "half.jpg it is damaged or cut short",
                        "text.png it is not a PNG or JPEG picture",
                        "vast.png with it the map's pictures would take more than the limit of 256 MB decoded");
        assertThat(pixels(Scene.withSpoilers(map("backdrop: gone.png")), 24))
                .isEqualTo(pixels(Scene.withSpoilers(map("")), 24));
    }

    @Test
    void greyWithAlphaKeepsItsTone() throws Exception {
        BufferedImage grey = ImageTypeSpecifier.createGrayscale(8, DataBuffer.TYPE_BYTE, false, false)
                .createBufferedImage(1, 1);
        grey.getRaster().setPixel(0, 0, new int[] {0x40, 0xff});
        ImageIO.write(grey, "png", folder.resolve("a.png").toFile());

        assertThat(pixels(Scene.withSpoilers(map("backdrop: a.png")), 12)).containsOnly(0xff404040);
    }

    @Test
    void aPhotographIsTurnedAsItsCameraSays() throws Exception {
        BufferedImage sideways = new BufferedImage(32, 16, BufferedImage.TYPE_INT_RGB);
        sideways.createGraphics().fillRect(0, 0, 16, 16);
        ByteArrayOutputStream plain = new ByteArrayOutputStream();
        ImageIO.write(sideways, "jpeg", plain);
        String quarterTurn = "ffe10022457869660000" + "4d4d002a00000008" + "0001011200030000000100060000" + "00000000";
        String hex = HexFormat.of().formatHex(plain.toByteArray());
        Files.write(folder.resolve("a.jpg"), HexFormat.of().parseHex("ffd8" + quarterTurn + hex.substring(4)));

        try (PictureFile file = PictureFile.open(map("").folder(), "a.jpg")) {
            BufferedImage upright = file.pixels(64);
            assertThat(file.size()).isEqualTo(new Dimension(16, 32));
            assertThat(List.of(upright.getRGB(8, 4), upright.getRGB(8, 28))).containsExactly(0xffffffff, 0xff000000);
        }
    }

    @Test
    void theEventThreadNeverWaitsAndSeesAChangedFile() throws Exception {
        draw("a.png", 2, RED, RED);
        TileMap map = map("backdrop: a.png");

        assertThat(firstPixelOnEventThread(map)).isNotEqualTo(RED);
        awaitPixel(map, RED);
        draw("a.png", 9, BLUE, BLUE);
        awaitPixel(map, BLUE);
    }

    @Test
    void nothingThatIsPaintedOnTheEventThreadDecodesAPictureThere() throws Exception {
        draw("a.png", 2, RED, RED);
        Map<String, Boolean> openedOnEventThread = new ConcurrentHashMap<>();
        MapFolder watched = new MapFolder(path -> {
            openedOnEventThread.merge(path, EventQueue.isDispatchThread(), Boolean::logicalOr);
            return Files.newInputStream(folder.resolve("a.png"));
        });
        TileMap map = map("backdrop: backdrop.png")
                .edit(draft ->
                        draft.place(new Placed(new Pos(1, 1), new Feature.Chest(false), new FeatureArt("chest.png"))))
                .in(watched);
        Camera camera = Camera.fitting(map.area(), 160, 100, 1);
        ZoomedBoard board = new ZoomedBoard(160, 100);

        EventQueue.invokeAndWait(() -> {
            board.frameNow(Scene.withSpoilers(map), camera);
            board.frameNow(Scene.atStart(map), camera.withTileSize(50));
            StillPictures.minimap(Scene.withSpoilers(map), 8, 8);
            StillPictures.thumbnail(Scene.withSpoilers(map), 60, 60);
            Art.own(map, "card.png", Art.CHEST).image(20);
        });

        Pause.pause(new Condition("every picture") {
            @Override
            public boolean test() {
                return openedOnEventThread.size() == 3;
            }
        });
        assertThat(openedOnEventThread).isEqualTo(Map.of("backdrop.png", false, "chest.png", false, "card.png", false));
    }

    private static int firstPixelOnEventThread(TileMap map) {
        return GuiActionRunner.execute(() -> pixels(Scene.withSpoilers(map), 12)[0]);
    }

    private static void awaitPixel(TileMap map, int pixel) {
        Pause.pause(new Condition("the picture") {
            @Override
            public boolean test() {
                return firstPixelOnEventThread(map) == pixel;
            }
        });
    }
}
