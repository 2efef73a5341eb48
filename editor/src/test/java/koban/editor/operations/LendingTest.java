package koban.editor.operations;

import static koban.map.TestMaps.draw;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import koban.content.Guardian;
import koban.editor.document.Region;
import koban.geometry.Area;
import koban.geometry.Pos;
import koban.map.Feature;
import koban.map.Look;
import koban.map.Roster;
import koban.map.Terrain;
import koban.map.TileMap;
import koban.store.MapFolder;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What one map takes from another. */
class LendingTest {
    private static final Guardian CRAB =
            new Guardian("crab", "Old Crab", 120, 80, List.of(Guardian.Move.JAB), "golem", null);

    @Test
    void aPastedChestBringsItsGuardianEvenWhereTheIdIsTaken() {
        Pos at = new Pos(1, 0);
        TileMap source = Roster.GUARDIANS
                .with(draw("S.X"), CRAB)
                .edit(draft -> draft.place(at, new Feature.Chest(false, List.of("whetstone"), 5, "crab")));
        Block block = Block.copy(source, Region.of(new Area(1, 0, 1, 1)));

        TileMap pasted = block.layOn(block.lendTo(Roster.GUARDIANS.with(draw("S.X"), Guardian.HP.with(CRAB, 7))), at);

        assertThat(pasted.feature(at)).isEqualTo(new Feature.Chest(false, List.of("whetstone"), 5, "crab-2"));
        assertThat(pasted.settings().guardians().values())
                .extracting(Guardian::hp)
                .containsExactly(7, 120);
    }

    @Test
    void aPastedChestBringsOnlyThePicturesThatItShows(@TempDir Path from, @TempDir Path to) throws IOException {
        Files.writeString(from.resolve("crab.png"), "crab");
        Files.writeString(from.resolve("eel.png"), "eel");
        Files.writeString(to.resolve("crab.png"), "another crab");
        TileMap source = Roster.GUARDIANS
                .with(
                        Roster.GUARDIANS.with(draw("S.X"), Guardian.IMAGE.with(CRAB, "crab.png")),
                        Guardian.ID.with(Guardian.IMAGE.with(CRAB, "eel.png"), "eel"))
                .edit(draft -> draft.place(new Pos(1, 0), new Feature.Chest(false, null, null, "crab")));

        Block block =
                Block.copy(source, Region.of(source.area())).carried(MapFolder.around(from.resolve("a.yaml")), to);

        assertThat(to.resolve(block.lendTo(draw("S.X"))
                        .settings()
                        .guardians()
                        .get("crab")
                        .image()))
                .hasContent("crab");
        assertThat(to.resolve("crab.png")).hasContent("another crab");
        assertThat(to.resolve("eel.png")).doesNotExist();
    }

    @Test
    void aTerrainIsTakenOnceAndBesideANamesake() {
        Terrain reef = new Terrain("reef", 'r', 6, false, Look.WATER, null, "");
        TileMap map = Terrains.adopting(Terrains.added(draw("S.X"), Terrain.COST.with(reef, 2)), reef);

        assertThat(map.palette().all())
                .extracting(terrain -> terrain.name() + ": " + terrain.cost())
                .endsWith("reef: 2", "reef 2: 6");
        assertThat(Terrains.adopting(map, reef)).isEqualTo(map);
    }
}
