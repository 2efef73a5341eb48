package koban.editor.canvas;

import koban.board.Camera;

/** The tile in the middle of the board and the size of a tile: a view that can be kept between runs. */
public record Viewpoint(int x, int y, double tileSize) {
    Camera applyTo(Camera camera) {
        return camera.withTileSize(tileSize).centeredOn(x, y);
    }
}
