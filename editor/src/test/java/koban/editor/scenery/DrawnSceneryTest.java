package koban.editor.scenery;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.Random;
import java.util.function.IntBinaryOperator;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import javax.imageio.ImageIO;
import koban.format.Problem;
import koban.format.tiled.TiledMap;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** On maps of 4 by 3 tiles of 8 pixels. Files are typed with ' for ". */
class DrawnSceneryTest {
    private static final String SHEET = sheet(1, "noise.png", 8, 8, "", "");
    private static final String ALL = "1,2,3,4,5,6,7,8,9,10,11,12";
    private static final String FLIPPED =
            "0,0,0,0,536870913,1073741826,1610612739,0,2147483652,2684354561,3221225474,3758096387";
    private static final String COLLECTION = """
            <tileset firstgid='1' name='c' tilewidth='32' tileheight='32' columns='0' objectalignment='%s'>
             <tile id='0'><image source='noise.png'/></tile><tile id='3'><image source='small.png'/></tile>
             <tile id='4'><image source='smooth.png'/></tile>
            </tileset>""";

    @TempDir
    Path folder;

    @BeforeEach
    void paintTheImages() throws Exception {
        Random random = new Random(1);
        image(
                "noise.png",
                32,
                32,
                BufferedImage.TYPE_INT_RGB,
                (x, y) -> (x + y) % 5 == 0 ? 0xff00ff : random.nextInt());
        image("glass.png", 32, 32, BufferedImage.TYPE_INT_ARGB, (x, y) -> random.nextInt());
        image("grey.png", 32, 32, BufferedImage.TYPE_BYTE_GRAY, (x, y) -> random.nextInt());
        image("small.png", 5, 7, BufferedImage.TYPE_BYTE_INDEXED, (x, y) -> random.nextInt());
        image("smooth.png", 8, 6, BufferedImage.TYPE_INT_RGB, (x, y) -> x * 0x1e0000 + y * 0x2800);
    }

    private void image(String name, int width, int height, int type, IntBinaryOperator argb) throws Exception {
        BufferedImage image = new BufferedImage(width, height, type);
        for (int i = 0; i < width * height; i++) {
            image.setRGB(i % width, i / width, argb.applyAsInt(i % width, i / width));
        }
        ImageIO.write(image, "png", folder.resolve(name).toFile());
    }

    private static String sheet(int first, String image, int width, int height, String attributes, String inside) {
        return "<tileset firstgid='%d' name='s' tilewidth='%d' tileheight='%d' %s><image source='%s'/>%s</tileset>"
                .formatted(first, width, height, attributes, image, inside);
    }

    private static String layer(String attributes, String tiles) {
        return "<layer width='4' height='3' " + attributes + "><data encoding='csv'>" + tiles + "</data></layer>";
    }

    private static String map(String attributes, String body) {
        return "<map orientation='orthogonal' width='4' height='3' tilewidth='8' tileheight='8' " + attributes + ">"
                + body + "</map>";
    }

    private DrawnScenery drawn(String text) throws Exception {
        return drawn(Files.writeString(folder.resolve("map.tmx"), text.replace('\'', '"')));
    }

    private static DrawnScenery drawn(Path file) throws Exception {
        return DrawnScenery.of(TiledMap.read(file).scenery(), new TileImages());
    }

    private static BufferedImage pixels(DrawnScenery drawn) throws Exception {
        return ImageIO.read(new ByteArrayInputStream(drawn.png()));
    }

    /** The most by which a pixel differs, in any channel as it shows; the other image may be larger. */
    private static int difference(BufferedImage ours, BufferedImage theirs) {
        int most = 0;
        for (int i = 0; i < ours.getWidth() * ours.getHeight(); i++) {
            int a = ours.getRGB(i % ours.getWidth(), i / ours.getWidth());
            int b = theirs.getRGB(i % ours.getWidth(), i / ours.getWidth());
            most = Math.max(most, Math.abs((a >>> 24) - (b >>> 24)));
            for (int shift = 0; shift < 24; shift += 8) {
                most = Math.max(
                        most, Math.abs((a >> shift & 255) * (a >>> 24) - (b >> shift & 255) * (b >>> 24)) / 255);
            }
        }
        return most;
    }

    /** With the difference that rounding may make, which is none unless colours are blended. */
    static Stream<Arguments> maps() {
        String large =
                sheet(1, "noise.png", 16, 10, "", "<tileoffset x='-3' y='2'/>") + layer("", "1,2,3,4,0,5,6,0,1,0,0,2");
        String glass = SHEET + sheet(101, "glass.png", 8, 8, "", "") + layer("", "1,2,3,4,5,6,0,0,0,0,0,0");
        String panes = "101,102,103,104,105,106,107,108,109,110,111,112";
        String objects = """
                <object gid='4' x='9' y='12'/><object gid='2147483652' x='7' y='9'/><object gid='1073741828' x='20' y='20'/>
                <object gid='4' x='22' y='6' rotation='90'/><object gid='4' x='1' y='20' visible='0'/></objectgroup>""";
        return Stream.of(
                arguments(
                        "margin and spacing",
                        0,
                        map(
                                "",
                                sheet(1, "noise.png", 8, 8, "margin='2' spacing='1'", "")
                                        + layer("", "1,2,3,4,5,6,7,8,9,0,1,9"))),
                arguments(
                        "a transparent colour",
                        0,
                        map("", SHEET.replace(".png'", ".png' trans='ff00ff'") + layer("", ALL))),
                arguments("greys", 0, map("", SHEET.replace("noise", "grey") + layer("", ALL))),
                arguments("flips", 0, map("", SHEET + layer("", FLIPPED))),
                arguments(
                        "flips of oblong tiles", 0, map("", sheet(1, "noise.png", 6, 14, "", "") + layer("", FLIPPED))),
                arguments("right-down", 0, map("", large)),
                arguments("right-up", 0, map("renderorder='right-up'", large)),
                arguments("left-down", 0, map("renderorder='left-down'", large)),
                arguments("left-up", 0, map("renderorder='left-up'", large)),
                arguments(
                        "offsets and hidden layers",
                        0,
                        map(
                                "",
                                SHEET + "<group offsetx='9' offsety='2'>" + layer("offsetx='4' offsety='3.6'", ALL)
                                        + "</group><group visible='0'>" + layer("", ALL) + "</group>")),
                arguments(
                        "opacity",
                        3,
                        map("", glass + "<group opacity='0.8'>" + layer("opacity='0.5'", panes) + "</group>")),
                arguments(
                        "tint",
                        3,
                        map(
                                "",
                                glass + "<group tintcolor='#ffc080'>" + layer("tintcolor='#c080ff40'", panes)
                                        + "</group>")),
                arguments("a collection", 0, map("", COLLECTION.formatted("") + layer("", "0,4,0,4,1,0,4,0,4,0,0,5"))),
                arguments(
                        "an animation",
                        0,
                        map(
                                "",
                                sheet(
                                                1,
                                                "noise.png",
                                                8,
                                                8,
                                                "",
                                                "<tile id='0'><animation><frame tileid='7' duration='9'/><frame tileid='0' duration='9'/></animation></tile>")
                                        + layer("", ALL))),
                arguments(
                        "image layers",
                        0,
                        map(
                                "",
                                "<imagelayer offsetx='3' offsety='2' repeatx='1' repeaty='1'><image source='small.png'/></imagelayer>"
                                        + "<imagelayer offsetx='9' offsety='5'><image source='noise.png' trans='ff00ff'/></imagelayer>")),
                arguments(
                        "objects from the top down",
                        0,
                        map("", COLLECTION.formatted("") + "<objectgroup offsetx='1'>" + objects)),
                arguments(
                        "objects as listed",
                        0,
                        map("", COLLECTION.formatted("topright") + "<objectgroup draworder='index'>" + objects)),
                arguments(
                        "a stretched object",
                        3,
                        map(
                                "",
                                COLLECTION.formatted("center")
                                        + "<objectgroup><object gid='5' x='16' y='12' width='24' height='12'/></objectgroup>")),
                arguments(
                        "a turned object",
                        4,
                        map(
                                "",
                                COLLECTION.formatted("center")
                                        + "<objectgroup><object gid='5' x='16' y='12' width='64' height='48' rotation='30'/></objectgroup>")),
                arguments(
                        "chunks",
                        0,
                        map(
                                "infinite='1'",
                                SHEET + "<layer width='4' height='3'><data encoding='csv'>"
                                        + "<chunk x='0' y='0' width='2' height='2'>1,2,3,4</chunk><chunk x='2' y='1' width='2' height='2'>5,6,7,8</chunk></data></layer>")));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("maps")
    void drawsWhatTiledsRasterizerDraws(String name, int rounding, String text) throws Exception {
        DrawnScenery drawn = drawn(text);
        TiledPrograms.run(folder, "tmxrasterizer", "map.tmx", "theirs.png");

        assertThat(drawn.notes()).isEmpty();
        assertThat(pixels(drawn))
                .extracting(BufferedImage::getWidth, BufferedImage::getHeight)
                .containsExactly(32, 24);
        assertThat(difference(
                        pixels(drawn), ImageIO.read(folder.resolve("theirs.png").toFile())))
                .isLessThanOrEqualTo(rounding);
    }

    @Test
    void jsonIsDrawnAsItsTmxIs() throws Exception {
        DrawnScenery drawn = drawn(
                map(
                        "renderorder='left-up'",
                        sheet(
                                                1,
                                                "noise.png",
                                                9,
                                                9,
                                                "margin='1' spacing='1'",
                                                "<tileoffset x='1' y='2'/><tile id='0'><animation><frame tileid='7' duration='9'/></animation></tile>")
                                        .replace(".png'", ".png' trans='ff00ff'")
                                + "<imagelayer repeatx='1'><image source='small.png'/></imagelayer>"
                                + layer("opacity='0.5' tintcolor='#80ff40'", FLIPPED) + layer("visible='0'", FLIPPED)
                                + "<objectgroup><object gid='2' x='9' y='12' width='20' height='9' rotation='10'/></objectgroup>"));
        TiledPrograms.run(folder, "tiled", "--export-map", "json", "map.tmx", "map.tmj");

        assertThat(drawn(folder.resolve("map.tmj")).png()).isEqualTo(drawn.png());
    }

    /** Newer than the rasterizer that the tests have, so each is compared with the same thing said in older words. */
    @Test
    void subRectanglesAndTilesThatFillTheirCells() throws Exception {
        String one = layer("", "0,0,0,0,0,1,0,0,0,0,0,0");
        String cut =
                "<tileset firstgid='1'><tile id='0' x='8' y='16' width='8' height='8'><image source='noise.png'/></tile></tileset>";
        String filling = sheet(1, "smooth.png", 4, 2, "tilerendersize='grid' fillmode='preserve-aspect-fit'", "");

        assertThat(drawn(map("", cut + one)).png())
                .isEqualTo(drawn(map("", SHEET + one.replace(",1,", ",10,"))).png());
        assertThat(drawn(map("", filling + one)).png())
                .isEqualTo(drawn(
                                map(
                                        "",
                                        sheet(1, "smooth.png", 4, 2, "", "")
                                                + "<objectgroup><object gid='1' x='8' y='14' width='8' height='4'/></objectgroup>"))
                        .png());
    }

    @Test
    void leavesOutMarksAndFeaturesButDrawsWalls() throws Exception {
        String some = "0,0,0,0,0,2,2,0,0,0,0,0";
        String tiles = sheet(1, "noise.png", 8, 8, "", "<tile id='2' type='ruin'/>");
        String solid =
                layer("", some).replace("<data", "<properties><property name='solid' value='true'/></properties><data");
        String unseen = layer("name='Collisions'", ALL.replace("3", "1")) + "<group class='collision'>"
                + layer("", some.replace('2', '5')) + "</group>"
                + layer("", "3,0,0,0,0,0,0,0,0,0,0,0")
                + "<objectgroup><object gid='4' name='Chest' x='8' y='8'/><object gid='4' name='Start' x='16' y='8'/></objectgroup>";

        assertThat(drawn(map("", tiles + solid + unseen)).png())
                .isEqualTo(drawn(map("", tiles + layer("name='Flowers (no collision)'", some)))
                        .png())
                .isNotNull();
    }

    @Test
    void anImageThatCannotBeHadIsNotedAndTheRestIsDrawn() throws Exception {
        byte[] png = Files.readAllBytes(folder.resolve("noise.png"));
        Files.write(folder.resolve("cut.png"), Arrays.copyOf(png, 99));
        CRC32 sum = new CRC32();
        sum.update(ByteBuffer.wrap(png).putInt(16, 60_000).putInt(20, 60_000).array(), 12, 17);
        Files.write(
                folder.resolve("liar.png"),
                ByteBuffer.wrap(png).putInt(29, (int) sum.getValue()).array());
        String lost = sheet(21, "gone.png", 8, 8, "", "")
                + sheet(31, "cut.png", 8, 8, "", "")
                + sheet(41, "liar.png", 8, 8, "", "");

        DrawnScenery drawn = drawn(map("", SHEET + lost + layer("", "1,17,21,31,41,0,0,0,0,0,0,0")));

        assertThat(drawn.notes())
                .map(Problem::message)
                .containsExactly(
                        "the image \"noise.png\" is too small to hold some of its tiles, so those were not drawn",
                        "the image \"gone.png\" is missing, so it was not drawn",
                        "the image \"cut.png\" is damaged or cannot be read, so it was not drawn",
                        "the image \"liar.png\" is too large for memory, at 60000 by 60000 pixels, so it was not drawn");
        assertThat(drawn.png())
                .isEqualTo(drawn(map("", SHEET + layer("", "1,0,0,0,0,0,0,0,0,0,0,0")))
                        .png());
        assertThat(drawn(map("", lost + layer("", "21,0,0,0,0,0,0,0,0,0,0,0"))).png())
                .isNull();
    }

    @Test
    void lostArtIsToldAfterWhatChangesPlayAndBeforeTheRest() throws Exception {
        DrawnScenery drawn = drawn(map("", sheet(1, "gone.png", 8, 8, "", "") + layer("class='Roofs'", ALL)));
        Path file = folder.resolve("map.tmx");

        assertThat(drawn.behind(TiledMap.read(file).toMap(Map.of(), Map.of()), file)
                        .notes())
                .map(Problem::message)
                .containsExactly(
                        "no object is named Start, so the map starts at [0, 0]",
                        "the image \"gone.png\" is missing, so it was not drawn",
                        "a layer's class \"Roofs\" was left out");
    }

    @Test
    void aPicturePastTheLimitIsReducedWithoutSeams() throws Exception {
        image("green.png", 30, 30, BufferedImage.TYPE_INT_RGB, (x, y) -> 0x208040);
        // Its rows fill more than one band, and each tile reaches into the row above.
        String wide = "<map orientation='orthogonal' width='600' height='42' tilewidth='15' tileheight='15'>"
                + sheet(1, "green.png", 15, 30, "", "") + "<layer><data encoding='csv'>"
                + ("0,".repeat(600) + "1,".repeat(600)).repeat(21) + "</data></layer></map>";

        DrawnScenery drawn = drawn(wide);

        assertThat(drawn.notes()).singleElement().asString().contains("reduced from 15 to 13 pixels a tile");
        BufferedImage image = pixels(drawn);
        assertThat(image)
                .extracting(BufferedImage::getWidth, BufferedImage::getHeight)
                .containsExactly(7800, 546);
        assertThat(Arrays.stream(image.getRGB(7700, 0, 100, 546, null, 0, 100)).distinct())
                .containsExactly(0xff208040);
    }
}
