package koban.editor.document;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import koban.geometry.Area;
import koban.geometry.Pos;
import koban.map.Settings;
import koban.map.Terrain;
import koban.map.TestMaps;
import koban.map.TileMap;
import org.junit.jupiter.api.Test;

class MapDocumentTest {
    private final TileMap original = TestMaps.draw("S..", "..X");
    private final MapDocument document = new MapDocument(original);

    @Test
    void undoAndRedoWalkTheWholeHistory() {
        for (int cost = 1; cost <= 3000; cost++) {
            setCost(cost);
        }
        document.goToStep(0);
        assertThat(document.map()).isEqualTo(original);
        assertThat(document.canUndo()).isFalse();

        document.goToStep(3000);
        document.undo();
        assertThat(document.map().cost(1, 0)).isEqualTo(2999);
        document.redo();
        assertThat(document.map().cost(1, 0)).isEqualTo(3000);
    }

    @Test
    void anEditAfterAnUndoDropsWhatWasUndone() {
        setCost(2);
        setCost(3);
        document.undo();
        setCost(4);

        assertThat(document.stepCount()).isEqualTo(2);
        assertThat(document.canRedo()).isFalse();
    }

    @Test
    void anEditThatChangesNothingIsNoStep() {
        setCost(TileMap.TERRAIN_COST);

        assertThat(document.stepCount()).isZero();
    }

    @Test
    void modifiedMeansDifferentFromTheFile() {
        setCost(2);
        assertThat(document.isModified()).isTrue();
        setCost(TileMap.TERRAIN_COST);
        assertThat(document.isModified()).isFalse();

        document.undo();
        document.markSaved(Path.of("a.yaml"), document.map());
        assertThat(document.isModified()).isFalse();
        document.undo();
        assertThat(document.isModified()).isTrue();
    }

    @Test
    void typingIsOneStepUntilSomethingElseHappens() {
        type(4);
        type(42);
        assertThat(document.stepCount()).isEqualTo(1);

        document.markSaved(Path.of("a.yaml"), document.map());
        type(43);
        document.undo();
        assertThat(document.map().settings().energy()).isEqualTo(42);
    }

    @Test
    void typingTheOldValueBackLeavesNoStep() {
        type(10);
        type(100);

        assertThat(document.stepCount()).isZero();
    }

    @Test
    void undoBringsBackTheMarksThatACropDropped() {
        document.mark(Region.of(new Pos(2, 1)), new Pos(2, 1));
        document.edit("Crop", map -> map.reframed(new Area(0, 0, 2, 1), Terrain.PATH));
        assertThat(document.state().target()).isEqualTo(Region.EMPTY);

        document.undo();
        assertThat(document.state()).isEqualTo(new EditState(original, Region.of(new Pos(2, 1)), new Pos(2, 1)));
    }

    private void setCost(int cost) {
        document.edit("Set cost", map -> map.edit(draft -> draft.cost(1, 0, cost)));
    }

    private void type(int energy) {
        document.adjust("Set energy", map -> map.with(Settings.ENERGY, energy));
    }
}
