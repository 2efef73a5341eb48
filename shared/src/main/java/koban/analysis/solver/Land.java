package koban.analysis.solver;

import koban.map.Pos;
import koban.map.TileMap;

/** What all the searches of one map share. */
record Land(Grid grid, Bearings bearings, Legs legs) {
    static Land survey(TileMap map, Pos treasure, Budget budget) {
        Grid grid = new Grid(map, budget);
        Bearings bearings = new Bearings(grid, grid.tile(treasure.x(), treasure.y()), budget);
        return new Land(grid, bearings, new Legs(grid, bearings));
    }
}
