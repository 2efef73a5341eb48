package koban.format.tiled;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import koban.format.Imported;
import koban.format.Problem;
import koban.geometry.Pos;
import koban.map.Feature;
import koban.map.Terrain;
import koban.map.TestMaps;
import koban.map.TileMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;

/** Walls, starts and properties as Tiled's users mark them, on maps of 4 by 3. Files are typed with ' for ". */
class TiledHabitsTest {
    private static final String PROJECT = """
            {'propertyTypes': [
              {'name': 'Ground', 'type': 'enum', 'storageType': 'int', 'values': ['sand', 'forest']},
              {'name': 'Kind', 'type': 'enum', 'storageType': 'int', 'values': ['any', 'locked']},
              {'name': 'Wood', 'type': 'class', 'members': [
                {'name': 'terrain', 'type': 'int', 'propertyType': 'Ground', 'value': 1}]},
              {'name': 'Fence', 'type': 'class', 'members': [{'name': 'solid', 'type': 'bool', 'value': true}]}]}""";

    @TempDir
    Path folder;

    private static Imported imported(Path file) throws Exception {
        TiledMap tiled = TiledMap.read(file);
        return tiled.toMap(tiled.usualLayerTerrains(), Map.of());
    }

    private Path write(String name, String text) throws Exception {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.writeString(folder.resolve(name), text.replace('\'', '"'));
    }

    private Imported tmx(String body) throws Exception {
        return imported(write(
                "maps/Test.tmx",
                "<map orientation='orthogonal' width='4' height='3' tilewidth='10' tileheight='10'>" + body
                        + "</map>"));
    }

    private Imported json(String body) throws Exception {
        return imported(write(
                "maps/Test.tmj",
                "{'orientation': 'orthogonal', 'width': 4, 'height': 3, 'tilewidth': 10, 'tileheight': 10, " + body
                        + "}"));
    }

    /** Each tile is one digit. */
    private static String layer(String attributes, String inside, String tiles) {
        return "<layer " + attributes + ">" + inside + "<data encoding='csv'>"
                + String.join(",", tiles.replace("/", "").split("")) + "</data></layer>";
    }

    private static String property(String name, Object value) {
        return "<properties><property name='" + name + "' value='" + value + "'/></properties>";
    }

    private static String walls(Imported imported) {
        TileMap map = imported.map();
        return IntStream.range(0, map.height())
                .mapToObj(y -> IntStream.range(0, map.width())
                        .mapToObj(x -> map.terrain(x, y).blocked() ? "#" : ".")
                        .collect(joining()))
                .collect(joining("/"));
    }

    private static List<String> notes(Imported imported) {
        return imported.notes().stream().map(Problem::message).toList();
    }

    @ParameterizedTest
    @CsvFileSource(resources = "expected.tsv", delimiter = '\t', numLinesToSkip = 1)
    void smallMapsAsPeopleMakeThem(String file, String walls, String start, String feature) throws Exception {
        Imported imported = imported(Path.of(getClass().getResource(file).toURI()));

        assertThat(walls(imported)).isEqualTo(walls);
        assertThat(imported.map().start()).hasToString("[" + start + "]");
        assertThat(imported.map().features())
                .map(placed -> placed.feature().type() + " " + placed.at().x() + ", "
                        + placed.at().y())
                .isEqualTo(feature.equals("none") ? List.of() : List.of(feature));
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            blocked, true, ##
            Collides, true, ##
            collision, 1, ##
            collidable, true, ##
            solid, yes, ##
            walkable, false, ##
            passable, false, ##
            collides, false, #.
            walkable, true, #.
            blocked, false, ..
            """)
    void aPropertyMeansTheSameOnATileALayerAGroupAndAnObject(String name, String value, String overAWallAndBeside)
            throws Exception {
        String said = property(name, value);
        String beneath = layer("name='Collision'", "", "1000/0000/0000");
        String tiles = "2200/0000/0000";
        for (String above : List.of(
                "<tileset firstgid='1'><tile id='1'>" + said + "</tile></tileset>" + layer("", "", tiles),
                layer("", said, tiles),
                "<group>" + said + layer("", "", tiles) + "</group>",
                "<objectgroup>" + said + "<object width='20' height='10'/></objectgroup>",
                "<objectgroup><object width='20' height='10'>" + said + "</object></objectgroup>")) {
            assertThat(walls(tmx(beneath + above))).as(above).isEqualTo(overAWallAndBeside + "../..../....");
        }
    }

    @Test
    void aTerrainAboveAMarkedWallLeavesItUnlessTheDesignerChoseThat() throws Exception {
        Imported imported =
                tmx("<tileset firstgid='1'><tile id='0'>" + property("collides", true) + "</tile><tile id='1'>"
                        + property("terrain", "wall") + "</tile><tile id='2'>" + property("terrain", "grass")
                        + "</tile></tileset>"
                        + layer("", "", "1212/0000/0000") + layer("", "", "3300/0000/0000"));
        TiledMap tiled = TiledMap.read(folder.resolve("maps/Test.tmx"));

        assertThat(walls(imported)).startsWith("#.##");
        assertThat(walls(tiled.toMap(Map.of(), Map.of(tiled.tiles().get(2), Terrain.PATH))))
                .startsWith("..##");
        assertThat(tiled.tiles())
                .map(TiledMap.Tile::terrain)
                .containsExactly(Terrain.WALL, Terrain.WALL, Terrain.GRASS);
    }

    @Test
    void aMapWithoutWallsSaysWhichLayersSoundLikeThem() throws Exception {
        String layers = layer("name='Floor'", "", "1111/0000/0000") + layer("name='Walls'", "", "1000/0000/0000");

        assertThat(notes(tmx(layers)))
                .filteredOn(note -> note.contains("--wall-layer"))
                .singleElement()
                .asString()
                .contains("\"Walls\"");
        assertThat(notes(tmx(layers + layer("name='Collision'", "", "1000/0000/0000"))))
                .noneMatch(note -> note.contains("--wall-layer"));
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            Volcano collisions, #
            CollisionLayer, #
            collision offset, #
            Non-Collision, .
            decor_nocollision, .
            TreesNoCollisions, .
            Roofs without collision, .
            collision-free, .
            Grass (collision: off), .
            """)
    void aLayersNameMayDenyCollision(String name, String wall) throws Exception {
        assertThat(walls(tmx(layer("name='" + name + "'", "", "1000/0000/0000"))))
                .startsWith(wall);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            x='0' y='0'><polygon points='0,0 41,0 0,31'/> | ###./##../#...
            x='0' y='0'><polygon points='0,0 10,0 10,20 30,20 30,0 40,0 40,30 0,30'/> | #..#/#..#/####
            x='0' y='0' width='40' height='30'><ellipse/> | .##./####/.##.
            x='-3' y='-3' width='46' height='36'><capsule/> | ####/####/####
            x='4' y='0' width='40' height='6' rotation='45'> | #.../.#../..#.
            x='30' y='0' width='20' height='10' rotation='90'> | ..#./..#./....
            x='0' y='11' width='30' height='2'> | ..../###./....
            x='0' y='0'><polyline points='0,0 40,0 0,30'/> | ..../..../....
            """)
    void aShapeCoversTheTilesWhoseMiddlesItHolds(String shape, String walls) throws Exception {
        assertThat(walls(tmx("<objectgroup><object class='Collision' " + shape + "</object></objectgroup>")))
                .isEqualTo(walls);
    }

    @Test
    void collisionShapesLieWhereTheirTilesAreDrawn() throws Exception {
        String tiles = """
                <tileset firstgid='1' tilewidth='10' tileheight='10'>
                 <tile id='0'><objectgroup><object width='10' height='4'/></objectgroup></tile>
                 <tile id='1'><image source='tree.png' width='30' height='20'/>
                  <objectgroup><object x='20' y='0' width='10' height='10'/></objectgroup></tile>
                </tileset>""";
        String mirrored = "<objectgroup><object gid='2147483650' x='10' y='30'/></objectgroup>";

        assertThat(walls(tmx(tiles + layer("", "", "1000/2000/0000") + mirrored)))
                .isEqualTo("..#./.#../....");
    }

    @Test
    void wallsMoveWithTheirLayersOffset() throws Exception {
        assertThat(walls(tmx(layer("name='collision' offsetx='18' offsety='3'", "", "1001/0000/0000"))))
                .isEqualTo("..#./..../....");
    }

    @Test
    void jsonSaysTheSame() throws Exception {
        Imported imported = json("""
                'tilesets': [{'firstgid': 1, 'tilewidth': 10, 'tileheight': 10,
                  'tiles': [{'id': 0, 'objectgroup': {'type': 'objectgroup', 'objects': [{'width': 9, 'height': 9}]}}]}],
                'layers': [
                  {'type': 'tilelayer', 'data': [0,0,0,0, 0,0,0,0, 0,0,0,1]},
                  {'type': 'objectgroup', 'class': 'collision', 'objects': [
                    {'x': 10, 'y': 0, 'polygon': [{'x': 0, 'y': 0}, {'x': 22, 'y': 0}, {'x': 0, 'y': 22}]}]}]""");

        assertThat(walls(imported)).isEqualTo(".##./.#../...#");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            name='Start' | 2
            name='player start' | 2
            name='PlayerSpawn_1' | 2
            class='spawn' name='Player' | 2
            class='Location' name='player-start' | 2
            name='Enemy spawn' | 0
            class='spawn' name='Goblin' | 0
            class='npc' name='Start' | 0
            """)
    void theStartGoesByManyNames(String attributes, int x) throws Exception {
        assertThat(tmx("<objectgroup><object x='25' " + attributes + "/></objectgroup>")
                        .map()
                        .start())
                .isEqualTo(new Pos(x, 0));
    }

    @Test
    void aClassGoesBeforeANameAndAFenceIsNotWhatItIsNamedFor() throws Exception {
        Imported imported = tmx("""
                <objectgroup><object name='Spawn' x='15'/><object class='start' x='25'/><object name='Ruin 2' x='35'/></objectgroup>
                <objectgroup name='Collision'><object name='chest' y='10' width='20' height='10'/></objectgroup>""");

        assertThat(imported.map()).isEqualTo(TestMaps.draw("..SR", "##..", "...."));
    }

    @Test
    void aStartInAWallMovesToTheNearestOpenTile() throws Exception {
        String start = "<objectgroup><object name='Start' x='25' y='15'/></objectgroup>";

        Imported imported = tmx(layer("name='collision'", "", "0111/0111/1110") + start);

        assertThat(imported.map().start()).isEqualTo(new Pos(3, 2));
        assertThat(notes(imported)).containsExactly("the start at [2, 1] lies in a wall, so the map starts at [3, 2]");
    }

    @Test
    void theProjectAboveAMapGivesDefaultsAndTheNamesOfNumbers() throws Exception {
        String body = """
                <tileset firstgid='1'><tile id='0' class='Wood'/>
                 <tile id='1' class='Wood'><properties><property name='terrain' type='int' propertytype='Ground' value='0'/></properties></tile>
                </tileset>
                <objectgroup><object class='Fence' y='20' width='20' height='10'/>
                 <object class='chest' x='35'><properties><property name='Kind' type='int' propertytype='Kind' value='1'/></properties></object>
                </objectgroup>""" + layer("", "", "0000/1200/0000");
        assertThat(notes(tmx(body)))
                .anyMatch(note -> note.startsWith("the property \"Kind\" was left out: it is an enum's number"));

        write("game.tiled-project", PROJECT);

        assertThat(tmx(body).map()).isEqualTo(TestMaps.draw("...L", "T:..", "##.."));
    }

    @Test
    void classesAndListsAreReadAsGroupsAndListsOrElseListed() throws Exception {
        Imported fromXml = tmx("""
                <properties>
                 <property name='warmth' type='list'><item type='int' value='2'/><item type='int' value='4'/><item type='int' value='9'/></property>
                 <property name='backdrop' type='class'><properties><property name='image' value='a, b.png'/></properties></property>
                 <property name='dayCycle' type='class' propertytype='Cycle'/>
                </properties>""");
        Imported fromJson = json("""
                'properties': [
                 {'name': 'warmth', 'type': 'list', 'value': [{'value': 2}, {'value': 4}, {'value': 9}]},
                 {'name': 'backdrop', 'type': 'class', 'value': {'image': 'a, b.png'}},
                 {'name': 'dayCycle', 'type': 'class', 'propertytype': 'Cycle', 'value': {}}]""");

        for (Imported imported : List.of(fromXml, fromJson)) {
            assertThat(imported.map().settings().warmth()).containsExactly(2, 4, 9);
            assertThat(imported.map().pictures()).containsExactly("a, b.png");
            assertThat(notes(imported)).hasSize(2).endsWith("the map's property \"dayCycle\" was left out");
        }
    }

    @Test
    void theClassesOfTilesAndLayersAreListedUnlessTheyMeantSomething() throws Exception {
        write("game.tiled-project", PROJECT);

        Imported imported = tmx("<tileset firstgid='1'><tile id='0' class='Lava'/><tile id='1' class='Fence'/>"
                + "<tile id='2' class='start'/></tileset>" + layer("class='Roofs'", "", "3120/0000/0000")
                + layer("class='collision'", "", "0000/0000/0004"));

        assertThat(imported.notes())
                .map(Problem::message)
                .containsExactly("a layer's class \"Roofs\" was left out", "a tile's class \"Lava\" was left out");
    }

    @Test
    void theTileThatShowsIsTheUppermostThatIsArt() throws Exception {
        tmx(layer("", "", "1110/0000/0000")
                + layer("", "", "0200/0000/0000")
                + layer("visible='0'", "", "3333/0000/0000")
                + layer("name='Collision'", "", "4444/0000/0000"));
        TiledMap tiled = TiledMap.read(folder.resolve("maps/Test.tmx"));

        assertThat(IntStream.rangeClosed(-1, 4).map(x -> tiled.gidOn(new Pos(x, 0))))
                .containsExactly(0, 1, 2, 1, 0, 0);
    }

    @Test
    void aJsonMapHasTheDefaultsOfItsClass() throws Exception {
        write("game.tiled-project", """
                {'propertyTypes': [{'name': 'Level', 'type': 'class', 'members': [
                  {'name': 'energy', 'type': 'int', 'value': 77}]}]}""");

        assertThat(json("'type': 'map', 'class': 'Level'").map().settings().energy())
                .isEqualTo(77);
    }

    @ParameterizedTest
    @CsvSource({"type, class", "class, type"})
    void anObjectsClassGoesBeforeItsTemplatesUnderEitherName(String own, String templates) throws Exception {
        write("maps/thing.tx", "<template><object " + templates + "='ruin'/></template>");

        TileMap map = tmx("<objectgroup><object template='thing.tx' " + own + "='mound' x='15' y='15'/></objectgroup>")
                .map();

        assertThat(map.feature(1, 1)).isInstanceOf(Feature.Mound.class);
    }
}
