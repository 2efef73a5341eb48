package koban.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import koban.content.Catalogue;
import koban.content.Guardian;
import koban.content.Item;
import koban.format.tiled.TiledMap;
import koban.format.tiled.TmxExport;
import koban.geometry.Pos;
import koban.map.Feature;
import koban.map.Roster;
import koban.map.Settings;
import koban.map.TileMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A map's own items and guardians, in its file and as they are changed. */
class OwnContentTest {
    private static final Pos CHEST = new Pos(1, 0);
    private static final String BELL = """
            name: Bell
            items:
              # From the wreck.
              pearl-knife: {kind: rare-component, name: Pearl Knife, effect: attack, amount: 4} # keen
            guardians:
              crab:
                name: Old Crab # the boss
                hp: 120
                round: [brace, jab, smash]
            grid: "..."
            features:
              - {type: chest, at: [1, 0], items: [pearl-knife, whetstone], ryo: 90, guardian: crab} # last
              - {type: treasure, at: [2, 0]}
            """;

    @TempDir
    Path folder;

    @Test
    void whatIsLeftOutTakesItsDefault() throws Exception {
        TileMap map = read(BELL);

        assertThat(map.settings().guardians().get("crab"))
                .isEqualTo(new Guardian(
                        "crab",
                        "Old Crab",
                        120,
                        100,
                        List.of(Guardian.Move.BRACE, Guardian.Move.JAB, Guardian.Move.SMASH),
                        "toad",
                        null));
        assertThat(map.settings().items().get("pearl-knife").text()).isEqualTo("+4 attack.");
        assertThat(map.feature(CHEST))
                .isEqualTo(new Feature.Chest(false, List.of("pearl-knife", "whetstone"), 90, "crab"));
    }

    @Test
    void idsAndKindsMayBeSpeltAsKeysMay() throws Exception {
        assertThat(read(BELL.replace("[pearl-knife, whetstone]", "[Pearl_Knife, WHETSTONE]")
                        .replace("rare-component", "rareComponent")))
                .isEqualTo(read(BELL));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            [pearl-knife,        | [perl-knife,              | 12 | did you mean pearl-knife?
            [pearl-knife,        | [knife,                   | 12 | did you mean pearl-knife?
            guardian: crab       | guardian: golum           | 12 | did you mean golem?
            whetstone]           | Pearl-Knife]              | 12 | is there twice
            whetstone]           | a, b, c, d]               | 12 | 4 at most
            pearl-knife, whetstone | ''                      | 12 | at least one
            '# From the wreck.'  | Wolf_Fang: {}             | 3  | wolf-fang is a built-in item
            '# From the wreck.'  | none: {}                  | 3  | means no item
            grid:                | '  CRAB: {}\\ngrid:'    | 10 | too like the id of the guardian "crab"
            amount: 4            | amount: 0                 | 4  | 1 to 9,999
            ', amount: 4'        | ''                        | 4  | has no "amount"
            name: Pearl Knife    | name: ""                  | 4  | needs a name
            hp: 120              | hp: 1001                  | 8  | 1 to 1,000
            smash]               | smush]                    | 9  | did you mean smash?
            """)
    void aMistakeGetsOneMessageOnItsLine(String right, String wrong, int line, String message) {
        assertThatThrownBy(() -> read(BELL.replace(right, wrong.replace("\\n", "\n"))))
                .isInstanceOfSatisfying(
                        UnreadableMapException.class,
                        refusal -> assertThat(refusal.problems())
                                .singleElement()
                                .satisfies(problem -> {
                                    assertThat(problem.message()).contains(message);
                                    assertThat(problem.line()).isEqualTo(line);
                                }));
    }

    @Test
    void theBuiltInCataloguesReadAsAMapsOwnWould() throws Exception {
        for (Roster<?> roster : Roster.BOTH) {
            assertReadsAlike(roster);
        }
    }

    private static <T> void assertReadsAlike(Roster<T> roster) throws Exception {
        Catalogue<T> builtIn = roster.builtIn();
        String key = builtIn.noun() + "s";
        try (InputStream in = Catalogue.class.getResourceAsStream(key + ".yaml")) {
            String table = new String(in.readAllBytes(), UTF_8).replaceAll("(?m)^(?=\\w)", "  my-");

            assertThat(roster.own(read("grid: .\n" + key + ":\n" + table).settings())
                            .values())
                    .containsExactlyInAnyOrderElementsOf(builtIn.all().stream()
                            .map(entry -> builtIn.under("my-" + builtIn.idOf(entry), entry))
                            .toList());
        }
    }

    @Test
    void aChangeIsSavedInItsPlace() throws Exception {
        MapFile file = MapFile.read(Files.writeString(folder.resolve("bell.yaml"), BELL));
        Settings old = file.map().settings();
        TileMap map = Roster.ITEMS.with(file.map(), Item.AMOUNT.with(old.items().get("pearl-knife"), 5));

        file.save(Roster.GUARDIANS.with(map, Guardian.HP.with(old.guardians().get("crab"), 300)));

        assertThat(file.path())
                .hasContent(BELL.replace("amount: 4", "amount: 5").replace("120", "300"));
    }

    @Test
    void chestsFollowARenamingAndARemoval() throws Exception {
        MapFile file = MapFile.read(Files.writeString(folder.resolve("bell.yaml"), BELL));
        Item knife = file.map().settings().items().get("pearl-knife");
        TileMap renamed = Roster.ITEMS.replacing(file.map(), knife.id(), Item.ID.with(knife, "dirk"));
        TileMap map = Roster.GUARDIANS.replacing(renamed, "crab", null);

        assertThat(map.feature(CHEST)).isEqualTo(new Feature.Chest(false, List.of("dirk", "whetstone"), 90, null));
        assertThat(file.save(map).notice()).isEmpty();
        assertThat(MapFile.read(file.path()).map()).isEqualTo(map);
        assertThat(file.path()).content().contains("# last").doesNotContain("crab", "pearl-knife");
        assertThatIllegalArgumentException().isThrownBy(() -> renamed.with(Settings.GUARDIANS, Map.of()));
    }

    @Test
    void anotherMapsItemOfTheSameIdIsTakenInBesideIt() throws Exception {
        TileMap from = read(BELL);
        Feature chest = from.feature(CHEST);
        TileMap to = Roster.lend(chest, from.settings(), read(BELL.replace("amount: 4", "amount: 9")));

        assertThat(to.settings().items()).containsOnlyKeys("pearl-knife", "pearl-knife-2");
        assertThat(to.settings().items().get("pearl-knife").amount()).isEqualTo(9);
        assertThat(Roster.rehomed(chest, from.settings(), to.settings()))
                .isEqualTo(new Feature.Chest(false, List.of("pearl-knife-2", "whetstone"), 90, "crab"));
        assertThat(Roster.lend(chest, from.settings(), to)).isEqualTo(to);
    }

    @Test
    void tiledKeepsItAllAndNotesAnIdThatItLost() throws Exception {
        Path tmx = folder.resolve("bell.tmx");
        TmxExport.write(tmx, read(BELL), sheet -> new byte[1], Files::write);
        assertThat(TiledMap.read(tmx).toMap(Map.of(), Map.of())).isEqualTo(new Imported(read(BELL), List.of()));

        Files.writeString(tmx, Files.readString(tmx).replace("value=\"crab\"", "value=\"crib\""));
        Imported imported = TiledMap.read(tmx).toMap(Map.of(), Map.of());
        assertThat(((Feature.Chest) imported.map().feature(CHEST)).guardian()).isNull();
        assertThat(imported.toString()).contains("did you mean crab?");
    }

    private static TileMap read(String yaml) throws UnreadableMapException {
        return MapYaml.read(yaml, "bell.yaml");
    }
}
