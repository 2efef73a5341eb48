package koban.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import koban.fields.Range;
import koban.geometry.Area;
import koban.geometry.Pos;
import koban.map.Feature;
import koban.map.LiveSettings;
import koban.map.Look;
import koban.map.Odds;
import koban.map.Placed;
import koban.map.Settings;
import koban.map.Terrain;
import koban.map.TestMaps;
import koban.map.TileMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** In these tables ¶ is a line break and → a tab, and a text without rows gets a grid of three by two. */
class ReadingTest {
    static final Path VERSION_1 = Path.of("src/test/resources/koban/format/version-1.yaml");

    private static Reading read(String typed) throws UnreadableMapException {
        String text = typed.replace('¶', '\n').replace('→', '\t');
        boolean hasRows = text.contains("grid") || text.contains("costs");
        return Reading.of(hasRows ? text : text + "\ngrid: |\n  ...\n  ...\n", "Test.yaml");
    }

    @Test
    void aTurkishKeyboardsCapitalsSpellTheSameWords() throws Exception {
        assertThat(MapYaml.read("GRİD: ..\nterrain: {HİLLS: {cost: 4}}", "a.yaml"))
                .isEqualTo(MapYaml.read("grid: ..\nterrain: {hills: {cost: 4}}", "a.yaml"));
    }

    @Test
    void theFirstFormatStillMeansWhatItDid() throws Exception {
        MapFile file = MapFile.read(VERSION_1);
        TileMap map = file.map();

        LiveSettings.LootRow pearls = new LiveSettings.LootRow("pearl", new Range(1, 4), 2);
        assertThat(map.settings())
                .isEqualTo(new Settings(
                        "Sunken Garden",
                        "Koban",
                        "Every key of the first format.\nThis file must always read as it does today.",
                        "",
                        3,
                        4,
                        2,
                        30,
                        60,
                        80,
                        0,
                        120,
                        5,
                        List.of(1, 3, 6),
                        0,
                        null,
                        new Odds(10, 20, 70, 40, 5),
                        null,
                        "caves/02-deep.yaml",
                        Map.of(),
                        Map.of(),
                        new LiveSettings(
                                new Range(1, 2), new Area(1, 0, 6, 3), 20, 200, 1, 4, 3, "!dig", List.of(pearls), 0)));
        assertThat(map.start()).isEqualTo(new Pos(1, 0));
        assertThat(map.terrain(7, 1)).isEqualTo(new Terrain("lava", '!', 25, false, Look.WATER, 0xc0392b, "rock"));
        assertThat(List.of(map.cost(7, 0), map.cost(2, 1), map.cost(3, 1), map.cost(5, 1)))
                .containsExactly(TileMap.BLOCKED, 7, 9, 8);
        assertThat(map.features())
                .extracting(Placed::feature)
                .containsExactly(
                        new Feature.Chest(false),
                        new Feature.Penalty(5, 20, true, false),
                        new Feature.Sign("Mind the lava, traveller"),
                        new Feature.Bonus(10, 3, false),
                        new Feature.Chest(true),
                        new Feature.Ruin(),
                        new Feature.Landmark("the fountain", "stone"),
                        new Feature.Treasure());
        assertThat(file.reading().lineOf(new Pos(7, 2))).hasValue(41);
        assertThat(file.reading().lineOf("start")).hasValue(10);
        assertThat(MapYaml.write(map)).isEqualTo(Files.readString(VERSION_1));
    }

    @Test
    void theCanonicalFormLeavesOutDefaults() {
        assertThat(MapYaml.write(TestMaps.draw("..", ".."))).isEqualTo("koban: 1\nname: Test\ngrid: |\n  ..\n  ..\n");
        assertThat(MapYaml.write(TestMaps.draw(".7").with(Settings.ENERGY, 250)))
                .isEqualTo("koban: 1\nname: Test\nenergy: 250\ncosts: |\n  . 7\n");
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " = ", quoteCharacter = '`', textBlock = """
            energy: +10 = energy: 10
            energy: '010' = energy: 10
            energy: !!int 10.0 = energy: 10
            energy: 10→ = energy: 10
            MAX-ENERGY: 200¶→¶ = maxEnergy: 200
            timer: none¶features:¶terrain:¶author: = koban: 1
            ---¶grid: ...¶--- = grid: |¶ ...
            grid: |¶      ¶  ###¶  #.#¶ # a comment = grid: "###\\n#.#"
            grid: |-2  # rows¶   ..¶  .. = grid: |¶ ..¶ ..
            x-rows: &rows |¶  .T¶  ~.¶grid: *rows = grid: |¶ .T¶ ~.
            costs: |¶ 1, 2,¶ 3 ;4 = costs: |¶ 1 2¶ 3 4
            terrain: {WATER: {Cost: 3, look: SAND}} = terrain: {water: {cost: 3, look: sand}}
            terrain: {wall: {cost: 9}} = terrain: {wall: {cost: 9, blocked: no}}
            terrain: {pit: {symbol: o, blocked: yes}} = terrain: {pit: {symbol: o, blocked: true, look: wall}}
            x-a: &a {hp: 1}¶x-b: &b {<<: *a, floor: 2}¶<<: [*b, {hp: 3}] = hp: 1¶floor: 2
            live: {chests: 4, clue_every: 9, x-why: !secret 1} = live: {chests: [4, 4], clueEvery: 9}
            description: |¶  - {a: b}¶ = description: "- {a: b}\\n"
            features:¶- {type: sign, at: [1, 0], text: Go  on} = features: [{type: sign, at: [1, 0], text: Go  on}]
            description: "a¶grid: |¶  b¶c"¶costs: . = description: "a grid: | b c"¶costs: .
            """)
    void spellingsOfOneMap(String typed, String plain) throws Exception {
        assertThat(read(typed).map()).isEqualTo(read(plain).map());
    }

    @ParameterizedTest
    @ValueSource(strings = {"No", "ON", "007", "1.10", "null", "~", "1_000", "2026-01-02", "C#"})
    void textStaysAsTyped(String name) throws Exception {
        TileMap map = read("name: " + name).map();

        assertThat(map.settings().name()).isEqualTo(name);
        assertThat(MapYaml.write(map)).contains("name: \"" + name + "\"");
    }

    @Test
    void emojiSurviveEveryEdgeOfTheParsersBuffer() throws Exception {
        for (String lead : List.of("", "a")) {
            String name = lead + "🌊".repeat(3000);
            assertThat(read("name: " + name).map().settings().name()).isEqualTo(name);
        }
        assertThatThrownBy(() -> read("{name: 🌊🌊, hp: 0, grid: .}")).hasMessageStartingWith("Test.yaml:1:16: hp");
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '`', textBlock = """
            grid: |¶  ###¶  #.#¶### => 4:1: this line is a comment to YAML
            grid: |¶  ###¶  #.#¶¶### => 5:1: this line is a comment to YAML
            features: [{type: sign, at: [1, 0], text: Hi, x-ray}] => 1:47: "x-ray" is read as a key of your own
            name: Level #2 => 1:13: name reads as "Level"
            terrain: {pit: {symbol: o, cost: 3, blocked: true}} => 1:34: the terrain pit is blocked
            live: {bounds: [1, 0, 40, 30]} => 1:16: bounds reaches past this 3 by 2 map
            """)
    void warnings(String typed, String warning) throws Exception {
        assertThat(read(typed).warnings()).singleElement().asString().startsWith("Test.yaml:" + warning);
    }

    @Test
    void windows1252IsReadWithAWarning() throws Exception {
        assertThat(MapFile.read(MapInputsTest.INPUTS.resolve("same/windows-1252.yaml"))
                        .warnings())
                .singleElement()
                .asString()
                .contains(":2:10: ", "windows-1252");
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '`', textBlock = """
            engery: 5 => 1:1 => did you mean energy?
            energy: 5¶Energy: 6 => 2:1 => on line 1 and here on line 2
            energy: 1.5 => 1:9 => whole number from 1 to 100,000,000
            energy: 1.000 => 1:9 => could mean 1 or 1000
            energy: 1,500 => 1:9 => digits alone
            energy: 99999999999999999999 => 1:9 => from 1 to 100,000,000
            energy: [5] => 1:9 => not a list
            energy: 200¶maxEnergy: 150 => 2:12 => at least the energy
            energy:5 => 1:1 => a colon and a space
            hp: 5¶energy:5 => 2:1 => a colon and a space
            hp: 5¶  floor: 2 => 2:3 => line it up
            hp:\u00a05 => 1:4 => no-break space
            live:¶\u00a0\u00a0speed: 3 => 2:1 => no-break space
            hp:→5 => 1:4 => replace the tab with spaces
            features:¶→- {type: ruin, at: [1, 0]} => 2:1 => replace the tab with spaces
            name: Part 1: the cave => 1:13 => quotes
            name: "open => 1:7 => never closed
            name: [draft] => 1:7 => quotes
            name: [draft] cave => 1:15 => quotes
            name: @home => 1:7 => quotes
            name: *star => 1:7 => quotes
            name: &co => 1:7 => quotes
            name: !new cave => 1:7 => unquoted !
            next: "caves\\deep.yaml" => 1:14 => backslash
            next: ../out.yaml => 1:7 => within this file's folder
            next: ‘cave.yaml’ => 1:7 => next is in curly quotes
            energy: “30” => 1:9 => curly quotes
            live: {prefix: „!go“} => 1:16 => curly quotes
            live: {prefix: “!go"} => 1:16 => curly quotes
            terrain: {pit: {symbol: “!”}} => 1:25 => curly quotes
            terrain: {sand: {color: “#c0392b”}} => 1:25 => curly quotes
            features: [{type: «ruin», at: [1, 0]}] => 1:19 => curly quotes
            warmth: [5, 2, 9] => 1:9 => must rise
            warmth: [2, 5] => 1:9 => three rising distances
            odds: {piece: 70} => 1:7 => all three
            odds: {trap: 1, nothing: 1, piece: 1} => 1:7 => add up to 100, not 3
            odds: {ruin: 90} => 1:7 => at most 100
            start: [3, 0] => 1:8 => x runs from 0 to 2
            start: [-1, 0] => 1:8 => off the map
            start: 1, 0 => 1:8 => must be [x, y]
            live:¶  prefix: !lw => 2:11 => unquoted !
            live: {prefix: !lw} => 1:16 => unquoted !
            live: {chests: [5, 3]} => 1:16 => write [3, 5]
            live: {bounds: [9, 9, 1, 1]} => 1:16 => no tile
            live: {loot: []} => 1:14 => at least one item
            live: {loot: [{weight: 2}]} => 1:15 => no name
            terrain:¶  sand:¶    color: #c0392b => 3:12 => unquoted #
            terrain:¶  sand: {color: #c0392b} => 2:17 => unquoted #
            terrain:¶  pit: {symbol: !, cost: 2} => 2:17 => unquoted !
            terrain: {sand: {color: red}} => 1:25 => #rrggbb
            terrain: {watr: {cost: 2}} => 1:17 => did you mean water?
            terrain: {pit: {symbol: T}} => 1:16 => both have the symbol
            terrain: {pit: {symbol: ab}} => 1:25 => one visible character
            features: [{type: ruin}] => 1:12 => no "at"
            features: [{tpye: ruin, at: [1, 0]}] => 1:13 => did you mean type?
            features: [{type: ruin, at: [1, 0], energy: 5}] => 1:37 => not a key of a ruin
            features: [{type: bonus, at: [1, 0], energy: -5}] => 1:46 => from 0 to
            features: [{type: bonus, at: [1, 0], hidden: maybe}] => 1:46 => true or false
            features: [{type: sign, at: [1, 0], text: Go on, friend}] => 1:50 => put that text in quotes
            features:¶- {type: treasure, at: [1, 0]}¶- {type: treasure, at: [2, 0]} => 3:3 => one on line 2
            features:¶  - {type: ruin, at: [1, 0] => 2:5 => closing }
            features:¶  type: ruin => 2:3 => must be a list
            grid:¶  ...¶  ... => 2:3 => need a |
            grid: >¶  ...¶  ... => 1:7 => need a |
            grid:¶  ,,T¶  ... => 1:1 => need a |
            grid:¶  ...¶  ### => 2:3 => need a |
            grid:¶  ###¶  #.# => 1:6 => "grid: |"
            grid:¶  - ...¶  - ... => 2:3 => need a |
            grid: |¶###¶#.# => 1:7 => indent every row
            grid: |¶  ...¶.T.¶hp: 1 => 3:1 => indent a row
            grid: |¶   ...¶  ### => 3:3 => first row is indented deeper
            costs: |¶   1 2¶  10 2 => 3:3 => first row is indented deeper
            grid: |¶  ..¶  ...¶  ... => 2:3 => 2 tiles, but the others have 3
            grid: |¶  ..¶¶  .. => 3:1 => blank line
            grid: |¶  ..¶  ..  # wet¶  .. => 3:3 => comment
            grid: |¶  .t => 2:4 => did you mean T for forest?
            costs: |¶  1,5 2,5 => 2:4 => this comma
            costs: |¶  1,,2 => 2:5 => a cost is missing
            grid: ..¶costs: . => 2:8 => same size
            koban: 2¶portals: 3 => 1:8 => newer
            - grid => 1:1 => not a map
            """)
    void refusals(String typed, String place, String words) {
        assertThat(catchThrowableOfType(UnreadableMapException.class, () -> read(typed))
                        .problems())
                .singleElement()
                .asString()
                .startsWith("Test.yaml:" + place + ": ")
                .contains(words);
    }

    @Test
    void aFencePastedFromAChatIsNamed() {
        assertThatThrownBy(() -> read("```yaml¶hp: 5")).hasMessageStartingWith("Test.yaml:1:1: this ``` line");
    }

    @Test
    void everyProblemIsReportedInOrderUpToTwenty() {
        String typed = "features:¶" + "- {type: chets, at: [9, 9]}¶".repeat(30) + "danger: 9";

        List<Problem> problems = catchThrowableOfType(UnreadableMapException.class, () -> read("hp: 0¶" + typed))
                .problems();

        assertThat(problems)
                .hasSize(20)
                .extracting(Problem::line)
                .startsWith(1, 3, 3, 4, 4)
                .isSorted();
    }

    @Test
    void aFileThatCannotBeOpenedSaysWhy() {
        assertThatThrownBy(() -> MapFile.read(Path.of("gone.yaml")))
                .hasMessage("gone.yaml: cannot be read: there is no such file or folder");
        assertThatThrownBy(() -> MapFile.read(Path.of("src")))
                .hasMessage("src: cannot be read: it is a folder, not a file");
    }
}
