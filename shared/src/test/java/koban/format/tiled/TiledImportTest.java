package koban.format.tiled;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.github.luben.zstd.ZstdOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.GZIPOutputStream;
import koban.format.Imported;
import koban.format.Problem;
import koban.format.RandomMaps;
import koban.format.UnreadableMapException;
import koban.geometry.Pos;
import koban.map.Feature;
import koban.map.Settings;
import koban.map.Terrain;
import koban.map.TestMaps;
import koban.map.TileMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Files are typed with ' for ". */
class TiledImportTest {
    private static final String TILES = """
            <tileset firstgid='1' name='land'>
             <tile id='0'><properties><property name='Terrain' value='Forest'/></properties></tile>
             <tile id='1'><properties><property name='cost' type='int' value='7'/></properties></tile>
             <tile id='2'><properties><property name='blocked' type='bool' value='true'/></properties></tile>
            </tileset>""";
    /** A forest flipped every way, a cost, a wall; a tile that says nothing, and two empty cells. */
    private static final int[] GIDS = {0xf0000001, 2, 3, 4, 0, 0};

    private static final TileMap GROUND = TestMaps.draw("T7#", "...");
    private static final String JSON = """
            {'type': 'map', 'orientation': 'orthogonal', 'width': 3, 'height': 2, 'tilewidth': 16, 'tileheight': 16,
             'properties': [{'name': 'energy', 'type': 'int', 'value': 40}],
             'tilesets': [{'firstgid': 1, 'source': 'sets/land.tsx'}],
             'layers': [{'type': 'group', 'name': 'all', 'layers': [
               {'data': [4026531841, 2, 3, 4, 0, 0], 'type': 'tilelayer', 'name': 'ground', 'width': 3, 'height': 2},
               {'type': 'objectgroup', 'name': 'things', 'objects': [
                 {'class': 'bonus', 'x': 20, 'y': 20, 'point': true, 'properties': [{'name': 'energy', 'value': 5}]}]}]}]}""";

    @TempDir
    Path folder;

    private Path write(String name, String text) throws IOException {
        Path file = folder.resolve(name);
        Files.createDirectories(file.getParent());
        return Files.writeString(file, text.replace('\'', '"'));
    }

    private static String tmx(String body) {
        return "<map orientation='orthogonal' width='3' height='2' tilewidth='16' tileheight='16'>\n" + body + "</map>";
    }

    private static String layer(String name, String csv) {
        return "<layer name='" + name + "'><data encoding='csv'>" + csv + "</data></layer>";
    }

    private Imported imported(String text) throws Exception {
        TiledMap tiled = TiledMap.read(write("Test.tmx", text));
        return tiled.toMap(tiled.usualLayerTerrains(), Map.of());
    }

    private static String packed(String compression, int[] gids) throws IOException {
        ByteBuffer plain = ByteBuffer.allocate(gids.length * 4).order(ByteOrder.LITTLE_ENDIAN);
        plain.asIntBuffer().put(gids);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream out = switch (compression) {
            case "gzip" -> new GZIPOutputStream(bytes);
            case "zlib" -> new DeflaterOutputStream(bytes);
            case "zstd" -> new ZstdOutputStream(bytes);
            default -> bytes;
        }) {
            out.write(plain.array());
        }
        return "<layer><data encoding='base64' compression='" + compression + "'>\n  "
                + new String(Base64.getEncoder().encode(bytes.toByteArray()), UTF_8) + "\n</data></layer>";
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "gzip", "zlib", "zstd"})
    void readsBase64AndStopsUnpackingAtTheLayersSize(String compression) throws Exception {
        assertThat(imported(tmx(TILES + packed(compression, GIDS))).map()).isEqualTo(GROUND);
        assertThatThrownBy(() -> imported(tmx(packed(compression, new int[100_000]))))
                .hasMessageContaining("Test.tmx:2:1: this layer holds more tiles than its 3 by 2");
    }

    @Test
    void readsCsvAndXmlLayers() throws Exception {
        String tiles = "<tile gid='4026531841'/><tile gid='2'/><tile gid='3'/><tile gid='4'/><tile/><tile/>";

        assertThat(imported(tmx(TILES + layer("a", "4026531841,2,3,\n4,0,0"))).map())
                .isEqualTo(GROUND);
        assertThat(imported(tmx(TILES + "<layer><data>" + tiles + "</data></layer>"))
                        .map())
                .isEqualTo(GROUND);
    }

    @Test
    void readsJsonWithAnExternalTilesetAndWarnsWhereThatIsMissing() throws Exception {
        assertThat(imported(JSON).notes())
                .hasSize(2)
                .first()
                .asString()
                .contains(":3:", "\"sets/land.tsx\" is missing");

        write("sets/land.tsx", TILES);

        assertThat(imported(JSON).notes()).singleElement().asString().contains("no object is named Start");
        assertThat(imported(JSON).map()).isEqualTo(TestMaps.draw("T7#", ".+.").with(Settings.ENERGY, 40));
    }

    @Test
    void anInfiniteMapIsCutToItsFilledCells() throws Exception {
        String chunks = """
                <layer><data encoding='csv'>
                 <chunk x='-2' y='-2' width='2' height='2'>0,0,0,1</chunk>
                 <chunk x='0' y='0' width='2' height='2'>0,3,0,0</chunk>
                </data></layer>
                <objectgroup><object type='treasure' x='-8' y='8'/></objectgroup>""";

        assertThat(imported(tmx(TILES + chunks).replace("<map ", "<map infinite='1' "))
                        .map())
                .isEqualTo(TestMaps.draw("T..", "X.#"));
    }

    @Test
    void collisionLayersBecomeWallsWhateverLiesOverThem() throws Exception {
        String layers = "<group name='COLLISIONS'>" + layer("a", "4,0,0,0,0,0") + "</group>"
                + "<objectgroup name='my collision' offsetx='16'><object x='-1' y='15' width='34' height='18'/>"
                + "<object x='0' y='0' width='7' height='7'><ellipse/></object></objectgroup>"
                + layer("trees", "1,1,1,1,1,1");

        Imported imported = imported(tmx(TILES + layers));

        assertThat(imported.map()).isEqualTo(TestMaps.draw("#TT", "T##").edit(draft -> draft.start(new Pos(1, 0))));
        assertThat(imported.notes()).hasSize(2).first().asString().contains("it holds the middle of no tile");
    }

    @Test
    void objectsTakeTheirClassAndPropertiesFromTemplatesAndTiles() throws Exception {
        write(
                "kit/props.tsj",
                "{'tiles': [{'id': 0, 'type': 'chest', 'properties': [{'name': 'kind', 'value': 'locked'}]}]}");
        write(
                "kit/chest.tx",
                "<template><tileset firstgid='1' source='props.tsj'/><object gid='1' width='16' height='16'/></template>");
        String objects = """
                <objectgroup>
                 <object template='kit/chest.tx' x='0' y='16'/>
                 <object template='kit/chest.tx' x='16' y='16'><properties><property name='kind' value='any'/></properties></object>
                 <object class='Start' x='32' y='0' width='16' height='16'/>
                 <object type='landmark' name='the well' x='0' y='16' width='16' height='16'/>
                 <object type='ruin' gid='4' x='16' y='16' width='16' height='16' rotation='90'/>
                </objectgroup>""";

        assertThat(imported(tmx(TILES + objects)).map())
                .isEqualTo(TestMaps.draw(Map.of('w', new Feature.Landmark("the well", "")), "LCS", "wR."));
    }

    @Test
    void listsWhatCouldNotBeCarriedOverWithWhatChangesPlayFirst() throws Exception {
        String body = """
                <properties><property name='danger' value='9'/><property name='bgMusic' value='a.ogg'/></properties>
                <objectgroup name='things'>
                 <object type='npc'/><object type='npc'/><object type='ruin'/><object type='chest'/>
                 <object type='bonus' x='999'><properties><property name='Energy' value='lots'/></properties></object>
                </objectgroup>""";

        assertThat(imported(tmx(body)).notes())
                .extracting(Problem::message)
                .containsExactly(
                        "the map's property danger was left out: danger must be from 1 to 7, not 9",
                        "a chest was left out: the tile [0, 0] already has a feature",
                        "an object's property Energy was left out: it must be a whole number from 0 to 100,000,000, not \"lots\"",
                        "an object of class \"bonus\" in the layer \"things\" was left out: it lies off the map",
                        "no object is named Start, so the map starts at [1, 0]",
                        "the map's property \"bgMusic\" was left out",
                        "an object of class \"npc\" in the layer \"things\" was left out: its class is no feature's (2 times)");
    }

    @Test
    void whatNoMapCouldHoldIsNoted() throws Exception {
        String body = """
                <objectgroup name='things'>
                 <object type='mound' x='1' y='1'/>
                 <object type='treasure' x='17' y='1'/>
                 <object type='portal' x='17' y='1'><properties><property name='to' value='[9, 0]'/></properties></object>
                 <object type='key' x='17' y='1'/>
                </objectgroup>""";

        assertThat(imported(tmx(body)).notes())
                .extracting(Problem::message)
                .containsExactly(
                        "a treasure was left out: a map has a treasure or mounds, not both",
                        "an object's property to was left out: it is off the map; x runs from 0 to 2 and y from 0 to 1",
                        "an object of class \"portal\" in the layer \"things\" was left out: it needs the property to",
                        "an object of class \"key\" in the layer \"things\" was left out: it needs the property color",
                        "no object is named Start, so the map starts at [1, 0]");
    }

    @Test
    void aTerrainThatKobanLacksIsAdded() throws Exception {
        String lava = TILES.replace("value='Forest'/>", "value='lava'/><property name='cost' value='25'/>");

        TileMap map = imported(tmx(lava + layer("a", "1,0,0,0,0,0"))).map();

        assertThat(map.terrain(0, 0)).extracting(Terrain::name, Terrain::cost).containsExactly("lava", 25);
    }

    @Test
    void aTilesChosenTerrainGoesBeforeItsLayers() throws Exception {
        TiledMap tiled = TiledMap.read(write("Test.tmx", tmx(TILES + layer("a", "1,3,4,4,0,0"))));

        assertThat(tiled.tiles()).extracting(TiledMap.Tile::label).containsExactly("land 0", "land 2", "land 3");
        assertThat(tiled.toMap(
                                Map.of(tiled.layers().get(0), Terrain.SAND),
                                Map.of(tiled.tiles().get(2), Terrain.WATER))
                        .map())
                .isEqualTo(TestMaps.draw("::~", "~.."));
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '`', textBlock = """
            orthogonal => hexagonal => this map is hexagonal
            orthogonal => isometric => this map is isometric
            orthogonal => staggered => this map is staggered isometric
            width='3' => width='2049' => 2048 tiles a side
            width='3' => width='wide' => width must be a number
            </map> => </ma => the XML is broken
            1,1,1,1,1,1 => 1,1 => fewer tiles than its 3 by 2
            1,1,1,1,1,1 => 1,x => "x" is no tile's number
            'csv' => 'base64' compression='zlib' => packed tiles are damaged
            'csv' => 'base64' compression='lz4' => the compression "lz4"
            """)
    void refusalsNameTheCause(String right, String wrong, String message) {
        assertThatThrownBy(() -> imported(tmx(layer("a", "1,1,1,1,1,1")).replace(right, wrong)))
                .isInstanceOf(UnreadableMapException.class)
                .hasMessageMatching(".*Test.tmx:\\d+:\\d+: .*")
                .hasMessageContaining(message);
    }

    @Test
    void entitiesAreNeverExpandedButAnOldDoctypeIsHarmless() throws Exception {
        String doctype = "<!DOCTYPE map [<!ENTITY e SYSTEM '"
                + write("tiles.txt", "1,1,1,1,1,1").toUri() + "'>]>";

        assertThatThrownBy(() -> imported(doctype + tmx(layer("a", "&e;")))).hasMessageContaining("entity");
        assertThat(imported("<!DOCTYPE map SYSTEM 'missing.dtd'>" + tmx("")).map())
                .isEqualTo(TestMaps.draw("...", "..."));
    }

    @Test
    void aMutatedFileGivesAMapOrAMessage() throws Exception {
        write("sets/land.tsx", TILES);
        TmxExport.write(folder.resolve("own.tmx"), new RandomMaps(5).map(), sheet -> new byte[0], Files::write);
        List<String> texts =
                List.of(JSON, tmx(TILES + packed("zlib", GIDS)), Files.readString(folder.resolve("own.tmx")));
        RandomMaps random = new RandomMaps(1);
        int refused = 0;
        for (int i = 0; i < 900; i++) {
            try {
                imported(random.mutated(texts.get(i % texts.size())));
            } catch (UnreadableMapException e) {
                assertThat(e.problems().get(0).line()).isPositive();
                refused++;
            }
        }
        assertThat(refused).isBetween(1, 899);
    }

    @Test
    @EnabledIfEnvironmentVariable(named = "KOBAN_TILED_SAMPLES", matches = ".+")
    void publicSamplesHaveTheSizeAndWallsThatTiledCounts() throws Exception {
        Path samples = Path.of(System.getenv("KOBAN_TILED_SAMPLES"));
        List<String> rows = Files.readAllLines(samples.resolve("expected.tsv"));
        for (String row : rows.subList(1, rows.size())) {
            String[] cells = row.split("\t", -1);
            TiledMap tiled = TiledMap.read(samples.resolve(cells[0]));
            Map<TiledLayer, Terrain> walls = tiled.usualLayerTerrains();
            tiled.layers().stream()
                    .filter(layer -> layer.isNamed(cells[1]))
                    .forEach(layer -> walls.put(layer, Terrain.WALL));
            TileMap map = tiled.toMap(walls, Map.of()).map();
            long count = IntStream.range(0, map.width() * map.height())
                    .filter(tile -> map.cost(tile % map.width(), tile / map.width()) == TileMap.BLOCKED)
                    .count();

            assertThat(row).endsWith("\t" + map.width() + "\t" + map.height() + "\t" + count);
        }
    }
}
